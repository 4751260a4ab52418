cmake_minimum_required(VERSION 3.21)
project(foregone_firmware LANGUAGES C CXX)

add_subdirectory(../.. foregone)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

# Builds a program for a bare core with a toolchain file, and otherwise for the host.
function(add_image name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE foregone::model)
  if(CMAKE_CROSSCOMPILING)
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/startup.cpp)
    # From libraries, so an image gets only what it calls. libgcc divides on a Cortex-M0.
    target_link_libraries(${name} PRIVATE memory)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "riscv32")
      target_link_options(${name} PRIVATE -T ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/riscv32.ld)
    else()
      target_link_options(${name} PRIVATE -T ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/link.ld)
      target_link_libraries(${name} PRIVATE gcc)
    endif()
    set_target_properties(${name} PROPERTIES SUFFIX .elf)
  else()
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/host.cpp)
  endif()
endfunction()

if(CMAKE_CROSSCOMPILING)
  add_library(memory STATIC memory.c)
endif()
add_image(firmware main.cpp boards.cpp can.cpp dispatch.cpp noise.cpp tables.cpp timing.cpp report.c)
foregone_precompute(firmware HEADER lfsr.hpp PROBLEM lfsr QUERIES count best
                    OUTPUT lfsr_answers.hpp C_OUTPUT lfsr_table SHARDS 2)
add_image(minimal minimal.cpp)
