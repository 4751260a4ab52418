cmake_minimum_required(VERSION 3.21)
project(foregone_board LANGUAGES C CXX)

add_subdirectory(../.. foregone)
include(../firmware/image.cmake)

add_image(board main.cpp registers.c)
foregone_precompute(board HEADER board.hpp PROBLEMS clocks pins schedule QUERIES best
                    OUTPUT board_answers.hpp C_OUTPUT board REPORT board.md)
