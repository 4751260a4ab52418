# Stands in for Zephyr's build of the module at URL. All flags are on one interface library, and the
# configuration comes by -imacros.
cmake_minimum_required(VERSION 3.21)
project(application LANGUAGES C CXX)

file(CONFIGURE OUTPUT autoconf.h CONTENT "#define CONFIG_SIZE 6\n")
add_library(zephyr_interface INTERFACE)
target_compile_options(zephyr_interface INTERFACE "SHELL: -imacros ${CMAKE_CURRENT_BINARY_DIR}/autoconf.h"
                                                  $<$<COMPILE_LANGUAGE:CXX>:-std=c++20> -fno-exceptions -D_ANSI_SOURCE)
add_executable(app)
target_link_libraries(app PUBLIC zephyr_interface)

set(CMAKE_SIZEOF_VOID_P "")
set(CONFIG_FOREGONE y)
set(CONFIG_STD_CPP20 y CACHE STRING "")
file(STRINGS "${URL}/zephyr/module.yml" folder REGEX "cmake: ")
string(REGEX REPLACE ".*: " "" folder "${folder}")
add_subdirectory("${URL}/${folder}" foregone)

target_sources(app PRIVATE main.cpp)
foregone_precompute(app HEADER search.hpp PROBLEM orders QUERIES count OUTPUT answers.hpp)
