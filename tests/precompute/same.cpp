#include <foregone/table.hpp>

#include "big_answers.hpp"
#include "crowded_answers.hpp"
#include "guarded_answers.hpp"
#include "settings_answers.hpp"
#include "string_answers.hpp"
#include "texts_answers.hpp"
#include "texts_table.h"
#include "torus_answers.hpp"

using namespace foregone;

static_assert(solutions<settings> == solutions<settings_twin> && count<settings> == 40 &&
              first<settings> == first<settings_twin> && best<settings> == best<settings_twin>);
static_assert(solutions<texts> == solutions<texts_twin> && first<texts> == first<texts_twin>);
static_assert(solutions<guarded> == solutions<guarded_twin> && clash<guarded>.empty() &&
              packed<guarded>[9] == solutions<guarded_twin>[9]);
static_assert(count<crowded> == 0 && !solvable<crowded> && clash<crowded>.size() == 3);

// OEIS A000170 and A051906.
static_assert(expect_count<big, 73'712> && solvable<big>);
static_assert(count<toroidal_queens<17>> == 140'692 && is_solution(first<toroidal_queens<17>>));

extern "C" int reads_in_c();

int main() {
    const bool text_is_kept = texts_table_count == 700 && texts_table[699].member_0 == 699 &&
                              texts_table[699].member_1 == hostile;
    bool strings_are_kept =
        solutions<hashed>.size() == 2501 && solutions<queens<11>>.size() == 2680;
    for (int i = 0; const auto& row : solutions<hashed>)
        strings_are_kept = strings_are_kept && row == hashed_row(i++);
    for (board<11> last{}; const board<11>& next : solutions<queens<11>>)
        strings_are_kept = strings_are_kept && is_solution(next) && last < next, last = next;
    return text_is_kept && strings_are_kept && reads_in_c() != 0 ? 0 : 1;
}
