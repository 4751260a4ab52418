// The queries beyond `best` from the host, against the compiler's own.
#include "longer_answers.hpp"
#include "ranked_answers.hpp"
#include "shop_answers.hpp"
#include "task_answers.hpp"
#include "uart_answers.hpp"

using namespace foregone;

static_assert(best_rows<chip::pll, 5> == best_rows<chip::pll_twin, 5>);
static_assert(best_rows<chip::pll, 2> == best_rows<chip::pll_twin, 2>);
static_assert(best_rows<chip::pll, 6> == best_rows<chip::pll_twin, 6>);
static_assert(pareto_rows<chip::pll> == pareto_rows<chip::pll_twin>);
static_assert(nearest_miss<chip::pll, "in order">.row ==
              nearest_miss<chip::pll_twin, "in order">.row);
static_assert(first<queens<6>>.columns[0] == 1);

static_assert(!best_found<shop>.proven && best_found<shop>.row == best_found<shop_twin>.row);
static_assert(shop.cost(best_found<shop, 3'000'000>.row) < shop.cost(best_found<shop>.row) &&
              solvable<shop>);
static_assert(any_best<tasks> == any_best<tasks_twin> &&
              any_solution<tasks> == any_solution<tasks_twin>);
static_assert(any_best<tasks>.get<"latency">() == 93 + 116 + 254 + 245 + 279 + 329 + 197 + 310);
static_assert(!solvable<uart> && clash<uart>[0] == "accurate");

extern "C" int reads_macros();

int main() { return reads_macros() != 0 ? 0 : 1; }
