cmake_minimum_required(VERSION 3.21)
project(foregone_firmware LANGUAGES C CXX)

add_subdirectory(../.. foregone)
include(image.cmake)

add_image(firmware main.cpp boards.cpp can.cpp commands.cpp dispatch.cpp noise.cpp tables.cpp timing.cpp console.c report.c)
foregone_precompute(firmware HEADER lfsr.hpp PROBLEM lfsr QUERIES count best
                    OUTPUT lfsr_answers.hpp C_OUTPUT lfsr_table SHARDS 2)
add_image(minimal minimal.cpp)
