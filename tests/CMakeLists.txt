set(FOREGONE_BLOCKED_BOARDS "" CACHE FILEPATH "blocked-boards.tsv; without it, its tests are skipped")
option(FOREGONE_SLOW_TESTS "Test at the stated limits, which takes minutes" ON)

add_subdirectory(static)
add_subdirectory(runtime)
add_subdirectory(fail)
