# Precomputed answers against the compiler's own, and against known ones past its reach.
cmake_minimum_required(VERSION 3.21)
project(precompute_tests LANGUAGES C CXX)

add_subdirectory(../.. foregone)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

add_executable(same same.cpp read.c)
target_link_libraries(same PRIVATE foregone::model)
target_compile_definitions(same PRIVATE $<$<COMPILE_LANGUAGE:CXX>:SCALE=3>)

foregone_precompute(same HEADER problems.hpp PROBLEM settings QUERIES solutions first best
                    OUTPUT settings_answers.hpp C_OUTPUT settings_table SHARDS 3)
foregone_precompute(same HEADER problems.hpp PROBLEM texts QUERIES solutions
                    OUTPUT texts_answers.hpp C_OUTPUT texts_table)
foregone_precompute(same HEADER problems.hpp PROBLEM guarded QUERIES solutions
                    OUTPUT guarded_answers.hpp C_OUTPUT tables/guarded_table SHARDS 2)
foregone_precompute(same HEADER problems.hpp PROBLEM crowded QUERIES count first OUTPUT crowded_answers.hpp)
foregone_precompute(same HEADER problems.hpp PROBLEM big QUERIES count OUTPUT big_answers.hpp SHARDS 2)
foregone_precompute(same HEADER foregone/queens.hpp PROBLEM foregone::toroidal_queens<17> QUERIES count first
                    OUTPUT torus_answers.hpp SHARDS 2)
foregone_precompute(same HEADER problems.hpp PROBLEMS foregone::queens<11> hashed QUERIES solutions OUTPUT string_answers.hpp)

add_executable(lists lists.cpp)
target_link_libraries(lists PRIVATE foregone::model)
foregone_precompute(lists HEADER lists.hpp PROBLEM magic_square QUERIES first OUTPUT magic_answers.hpp)
foregone_precompute(lists HEADER pentominoes.hpp PROBLEM pentominoes::tilings QUERIES count OUTPUT tilings_answers.hpp)
foregone_precompute(lists HEADER lists.hpp PROBLEM mixed QUERIES count best OUTPUT mixed_answers.hpp C_OUTPUT mixed_table SHARDS 3)

add_executable(answers answers.cpp macros.c)
target_link_libraries(answers PRIVATE foregone::model)
foregone_precompute(answers HEADER answers.hpp PROBLEMS chip::pll foregone::queens<6>
                    QUERIES best best_rows 5 pareto_rows nearest_miss "in order"
                    OUTPUT ranked_answers.hpp C_OUTPUT ranked REPORT "review/ranked rows.md" SHARDS 2)
foregone_precompute(answers HEADER answers.hpp PROBLEM shop QUERIES best_found
                    OUTPUT shop_answers.hpp C_OUTPUT shop_table REPORT "shop (1).md")
foregone_precompute(answers HEADER answers.hpp PROBLEM shop QUERIES best_found 3000000 OUTPUT longer_answers.hpp)
foregone_precompute(answers HEADER answers.hpp PROBLEM tasks QUERIES any_best any_solution
                    OUTPUT task_answers.hpp C_OUTPUT task_table REPORT tasks.md SHARDS 2)
foregone_precompute(answers HEADER answers.hpp PROBLEM far_tasks QUERIES best REPORT far.md)
foregone_precompute(answers HEADER answers.hpp PROBLEM uart QUERIES first OUTPUT uart_answers.hpp REPORT uart.md)

add_executable(machines machine_use.cpp)
target_link_libraries(machines PRIVATE foregone::foregone)
foregone_precompute(machines HEADER machines.hpp PROBLEM puzzle
                    QUERIES state_count deadlock_free next_move solved OUTPUT moves.hpp C_OUTPUT moves)
foregone_precompute(machines HEADER machines.hpp PROBLEMS careful oven::small
                    QUERIES state_count reachable_states always alive always_can_reach settled can_reach &oven::state::is_open
                            shortest_path oven::is_hot next_move oven::is_hot
                    OUTPUT small.hpp C_OUTPUT small REPORT small.md SHARDS 2)
