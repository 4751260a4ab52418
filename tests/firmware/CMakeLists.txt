# The example's images, and more that each try one trap of the toolchain.
cmake_minimum_required(VERSION 3.21)
project(foregone_firmware_tests LANGUAGES C CXX)

add_subdirectory(../../examples/firmware example)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
include_directories(../../examples/firmware)

add_image(unpack unpack.cpp)
add_image(indices indices.cpp)
add_image(find_best find_best.cpp)
if(CMAKE_CROSSCOMPILING)
  # Its stack needs more RAM than the Cortex-M0 board has.
  file(READ ../../examples/firmware/link.ld script)
  string(REPLACE "LENGTH = 16K" "LENGTH = 32K" script "${script}")
  file(CONFIGURE OUTPUT roomy.ld CONTENT "${script}" @ONLY)
  set_target_properties(find_best PROPERTIES LINK_OPTIONS "-T${CMAKE_CURRENT_BINARY_DIR}/roomy.ld")
endif()

# Nothing names this image's table.
if(CMAKE_CROSSCOMPILING)
  add_library(optimised OBJECT ../../examples/firmware/tables.cpp)
  target_link_libraries(optimised PRIVATE foregone::foregone)
  target_compile_options(optimised PRIVATE -flto)
  add_image(unnamed ../../examples/firmware/minimal.cpp $<TARGET_OBJECTS:optimised>)
  target_link_options(unnamed PRIVATE -flto -Wl,--gc-sections)
endif()

add_image(checked checked.c checked_export.cpp)
set_source_files_properties(checked.c checked_export.cpp PROPERTIES COMPILE_OPTIONS -flto)
target_link_options(checked PRIVATE -flto -Werror)

foreach(part IN ITEMS first second)
  add_library(${part} OBJECT ${part}_export.cpp)
  target_link_libraries(${part} PRIVATE foregone::foregone)
endforeach()
add_image(first_second sections.c $<TARGET_OBJECTS:first> $<TARGET_OBJECTS:second>)
add_image(second_first sections.c $<TARGET_OBJECTS:second> $<TARGET_OBJECTS:first>)

# The static tests again, where size_t and long have 32 bits and there is no __int128.
if(STATIC_TESTS)
  add_library(static_32 OBJECT ../static/formula.cpp ../static/model.cpp ../static/queens.cpp ../static/queries.cpp
                               ../static/rp2040_pll_lambdas.cpp ../static/table.cpp)
  target_link_libraries(static_32 PRIVATE foregone::model)
endif()
