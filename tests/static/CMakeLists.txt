# These tests pass by compiling.
function(static_test name)
  add_library(static_${name} OBJECT ${ARGN})
  target_link_libraries(static_${name} PRIVATE foregone::model)
  add_dependencies(static_tests static_${name})
endfunction()
add_custom_target(static_tests)

if(FOREGONE_SLOW_TESTS)
  static_test(limits at_limits.cpp piano.cpp pins.cpp lookup_limits.cpp queens_limits.cpp scale.cpp)
endif()
static_test(main answers.cpp assignments.cpp can_timing.cpp budget.cpp exact_values.cpp formula.cpp lists.cpp lookup.cpp machine.cpp macros.cpp ordinary.cpp prove.cpp rp2040_pll.cpp stm32f4_dma.cpp wide_ranges.cpp
            model.cpp queens.cpp queries.cpp slicing.cpp table.cpp)

# These have no guarded lambda, so a fault in the eager search is the solver's and must show.
set_source_files_properties(assignments.cpp can_timing.cpp pins.cpp stm32f4_dma.cpp
                            PROPERTIES COMPILE_DEFINITIONS FOREGONE_DETAIL_NO_RETRY)

# Whole programs, which are also the benchmark's.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" answers/*.cpp optima/*.cpp lists/*.cpp lookup/*.cpp machines/*.cpp proofs/*.cpp schedules/*.cpp)
set(long_programs lists/golomb.cpp lists/job_shop_la01.cpp lists/project_bl2001.cpp)
list(REMOVE_ITEM programs ${long_programs})
static_test(programs ${programs} model_size.cpp other_optima.cpp)
add_library(long_programs OBJECT ${long_programs} long_lists.cpp)
target_link_libraries(long_programs PRIVATE foregone::model)
if(NOT FOREGONE_SLOW_TESTS)
  set_target_properties(long_programs PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Models of lambdas: their guards, the order of their rows, and rows that come late.
static_test(lambdas can_timing_lambdas.cpp guards.cpp late_rows.cpp order.cpp rp2040_pll_lambdas.cpp stm32f4_dma_lambdas.cpp)

# The standard C++ that stands in for the compilers' built-ins.
static_test(portable formula.cpp machine.cpp model.cpp proofs/converter.cpp proofs/reciprocal.cpp queens.cpp queries.cpp)
target_compile_definitions(static_portable PRIVATE FOREGONE_DETAIL_PORTABLE)

# These take minutes and gigabytes, so they are only built by name.
add_library(largest_tables OBJECT EXCLUDE_FROM_ALL largest_count.cpp largest_table.cpp largest_packed.cpp)
target_link_libraries(largest_tables PRIVATE foregone::foregone)
add_library(largest_portable OBJECT EXCLUDE_FROM_ALL largest_count.cpp)
target_link_libraries(largest_portable PRIVATE foregone::foregone)
target_compile_definitions(largest_portable PRIVATE FOREGONE_DETAIL_PORTABLE)
add_dependencies(largest_tables largest_portable)

# Each header alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include"
     "${PROJECT_SOURCE_DIR}/include/*.hpp")
list(FILTER headers EXCLUDE REGEX "_macros.hpp$")
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT "${header}.cpp" CONTENT "#include <${header}>\n")
  list(APPEND lone_headers "${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp")
endforeach()
static_test(headers ${lone_headers})
target_compile_options(static_headers PRIVATE -fno-exceptions -fno-rtti)

# Each public header alone, and then a program, under macros that break any use of their names.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sdk_macros.txt)
file(STRINGS sdk_macros.txt macros REGEX "^[a-z]")
string(REPLACE " " ";" macros "${macros}")
list(REMOVE_DUPLICATES macros)
list(TRANSFORM macros REPLACE ".+" "#define \\0 )(\n")
string(JOIN "" macros ${macros})
foreach(header IN ITEMS solve queens model formula constraints prove integer_cast lookup machine table precompute/answers precompute/check precompute/host/main
                      precompute/host/output/c_writer precompute/host/output/cpp_writer precompute/host/report/report_writer
                      precompute/given_moves precompute/machine_check precompute/host/machine/machine_main precompute/host/machine/machine_c_writer
                      precompute/host/machine/machine_cpp_writer precompute/host/machine/machine_report_writer)
  file(CONFIGURE OUTPUT "under_macros/${header}.cpp" CONTENT "${macros}#include <foregone/${header}.hpp>\n")
  target_sources(static_main PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/under_macros/${header}.cpp")
endforeach()
# All headers together, since they share one namespace.
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE includes)
string(JOIN "" includes ${includes})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
target_sources(static_main PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp")
file(CONFIGURE OUTPUT sdk_macros.h CONTENT "${macros}")
target_include_directories(static_main PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# Optimisation brings warnings of its own, and this flag shortens every constant.
static_test(optimised optimised.cpp)
target_compile_options(static_optimised PRIVATE -O3 $<$<CXX_COMPILER_ID:GNU>:-fsingle-precision-constant>)
add_dependencies(static_main static_optimised)

static_test(unused unused.cpp)
target_compile_options(static_unused PRIVATE -O0 -fno-sanitize=all)
add_test(NAME static.unused COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
         -DOBJECT=$<TARGET_OBJECTS:static_unused> -P ${CMAKE_CURRENT_SOURCE_DIR}/unused.cmake)

add_test(NAME static.layout COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
         -P ${CMAKE_CURRENT_SOURCE_DIR}/layout.cmake)
add_test(NAME static.reference COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
         -P ${CMAKE_CURRENT_SOURCE_DIR}/reference.cmake)

# Of the published boards with at most 110 solutions, the first two solvable and unsolvable ones of
# each size, and one of each for 28 x 28.
if(FOREGONE_BLOCKED_BOARDS)
  file(STRINGS "${FOREGONE_BLOCKED_BOARDS}" lines REGEX "^prob")
  foreach(line IN LISTS lines)
    string(REPLACE "\t" ";" fields "${line}")
    list(POP_FRONT fields instance n solvable solutions board)
    list(LENGTH taken_${n}_${solvable} taken)
    if(solutions LESS_EQUAL 110 AND (taken EQUAL 0 OR (taken EQUAL 1 AND n LESS 28)))
      list(APPEND taken_${n}_${solvable} ${instance})
      configure_file(blocked_board.cpp.in blocked_${n}_${solvable}_${taken}.cpp @ONLY)
      list(APPEND boards "${CMAKE_CURRENT_BINARY_DIR}/blocked_${n}_${solvable}_${taken}.cpp")
    endif()
  endforeach()
  list(LENGTH boards chosen)
  if(NOT chosen EQUAL 14)
    message(FATAL_ERROR "${FOREGONE_BLOCKED_BOARDS} gave ${chosen} boards to compile, not 14")
  endif()
  static_test(published ${boards})
  add_test(NAME static.published COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target static_published)
else()
  add_test(NAME static.published COMMAND ${CMAKE_COMMAND} -E echo "needs FOREGONE_BLOCKED_BOARDS")
  set_tests_properties(static.published PROPERTIES SKIP_REGULAR_EXPRESSION "needs")
endif()
