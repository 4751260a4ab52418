#include "settings_table.h"
#include "tables/guarded_table.h"

int reads_in_c(void) {
    const settings_table_row* const s = &settings_table[13];
    const guarded_table_row* const g = &guarded_table[GUARDED_TABLE_COUNT - 1];
    return settings_table_count == 40 && s->member_0 == 5 && s->member_1 == 4 && !s->member_2 &&
           s->member_3 == INT64_MIN + 13 && s->member_4[0] == UINT64_MAX - 13 &&
           s->member_5 == 1.3 && settings_table[5].member_6[1] > 1e38 &&
           settings_table_first.member_1 == -3 && settings_table_best.member_4[1] == 15 &&
           guarded_table_count == 10 && g->base == 9 && g->i == 0 && g->gain == 2;
}
