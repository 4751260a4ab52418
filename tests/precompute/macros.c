#include "ranked.h"
#include "shop_table.h"
#include "task_table.h"

#if RANKED_PLL_BEST_fbdiv != 82 || 1 - RANKED_PLL_BEST_below != 83 || \
    RANKED_PLL_PARETO_ROWS_COUNT != 5 || SHOP_TABLE_BEST_FOUND_PROVEN
#error "The macros hold other values."
#endif

static const double error = RANKED_PLL_BEST_error;

int reads_macros(void) {
    switch (ranked_pll_best_rows[3].pd[1] - 1) {
        case RANKED_PLL_BEST_pd_1:
            return error == 120000 && ranked_pll_best_rows_count == 5 &&
                   ranked_pll_pareto_rows[4].fbdiv == 125 &&
                   ranked_pll_nearest_miss_in_order.pd[0] == 4 &&
                   RANKED_PLL_NEAREST_MISS_in_order == 0 &&
                   ranked_queens_6_best.columns[5] == RANKED_QUEENS_6_BEST_columns_5 &&
                   task_table_any_best.latency == TASK_TABLE_ANY_BEST_latency &&
                   task_table_any_solution.latency >= TASK_TABLE_ANY_BEST_latency &&
                   shop_table_best_found.start[2] == SHOP_TABLE_BEST_FOUND_start_a_http_b_s &&
                   shop_table_best_found.start[19] == SHOP_TABLE_BEST_FOUND_start_19;
        default:
            return 0;
    }
}
