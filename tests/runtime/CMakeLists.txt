find_package(Catch2 QUIET)
if(NOT TARGET Catch2::Catch2WithMain)
  message(FATAL_ERROR "The tests need Catch2 2.13 or 3. Install catch2, or pass -DBUILD_TESTING=OFF.")
endif()

# catch_program(NAME LIBRARY ARGUMENT...): the arguments are add_executable's.
function(catch_program name library)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE foregone::${library} Catch2::Catch2WithMain)
  target_compile_definitions(${name} PRIVATE FOREGONE_CATCH_VERSION=${Catch2_VERSION_MAJOR})
endfunction()

catch_program(runtime_tests model queens_tables.cpp board_forms.cpp board_text.cpp export.cpp export_as.cpp export_find.cpp host_queens.cpp integer_terms.cpp lookup.cpp puzzles.cpp random_models.cpp walk.cpp
              propagators.cpp random_formulas.cpp random_answers.cpp random_claims.cpp random_keys.cpp random_lists.cpp random_machines.cpp random_mixtures.cpp random_packings.cpp random_schedules.cpp narrowing.cpp numbers.cpp packed_bytes.cpp wide_ranges.cpp guards.cpp)
# These have no guarded lambda, so a fault in the eager search is the solver's and must show.
set_source_files_properties(integer_terms.cpp propagators.cpp random_models.cpp random_formulas.cpp random_answers.cpp random_packings.cpp random_lists.cpp random_schedules.cpp random_mixtures.cpp
                            PROPERTIES COMPILE_DEFINITIONS FOREGONE_DETAIL_NO_RETRY SKIP_PRECOMPILE_HEADERS ON)
# Optimising these takes far longer than running them does.
set_source_files_properties(integer_terms.cpp propagators.cpp random_answers.cpp random_lists.cpp random_packings.cpp random_schedules.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_compile_options(runtime_tests PRIVATE -O1)
target_precompile_headers(runtime_tests PRIVATE ../support/catch.hpp)
target_compile_definitions(runtime_tests PRIVATE LARGEST_TABLE=$<IF:$<BOOL:${FOREGONE_SLOW_TESTS}>,13,10>)

foreach(tag IN ITEMS engine queens puzzle parser kernel model formula lists mixtures answers proofs lookup machine table precompute)
  add_test(NAME runtime.${tag} COMMAND runtime_tests "[${tag}]")
endforeach()

if(FOREGONE_BLOCKED_BOARDS)
  add_test(NAME runtime.published COMMAND runtime_tests "[published]")
  set_tests_properties(runtime.published PROPERTIES ENVIRONMENT "BLOCKED_BOARDS=${FOREGONE_BLOCKED_BOARDS}")
else()
  add_test(NAME runtime.published COMMAND ${CMAKE_COMMAND} -E echo "needs FOREGONE_BLOCKED_BOARDS")
  set_tests_properties(runtime.published PROPERTIES SKIP_REGULAR_EXPRESSION "needs")
endif()

add_test(NAME runtime.programs
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/programs.sh $<TARGET_FILE:queens> $<TARGET_FILE:complete>
                 ${PROJECT_SOURCE_DIR}/docs/distinct-8.svg)

# The queens tables again, on 64-bit blocks and without the compilers' built-ins.
catch_program(portable_tests foregone queens_tables.cpp)
target_compile_options(portable_tests PRIVATE -O1)
target_compile_definitions(portable_tests PRIVATE FOREGONE_DETAIL_PORTABLE LARGEST_TABLE=$<IF:$<BOOL:${FOREGONE_SLOW_TESTS}>,11,7>)
add_test(NAME runtime.portable COMMAND portable_tests)

# What `.ci/run` builds under the sanitizers: the readers of users' text, and the solver. The searches
# that the compiler runs are left out, since it checks those itself. The rest take ten times as
# long here, so each random test has a quarter of its seeds.
catch_program(sanitized_tests model EXCLUDE_FROM_ALL board_forms.cpp board_text.cpp integer_terms.cpp random_models.cpp
              propagators.cpp random_formulas.cpp random_answers.cpp random_claims.cpp random_keys.cpp random_lists.cpp random_machines.cpp random_mixtures.cpp random_packings.cpp random_schedules.cpp narrowing.cpp wide_ranges.cpp)
target_compile_definitions(sanitized_tests PRIVATE RUN_TIME_ONLY FOREGONE_SEEDS=80)
