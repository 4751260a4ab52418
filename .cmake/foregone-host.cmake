# Chooses the compiler for the program that foregone_precompute runs.

# Sets `result` to whether the command in the other arguments builds a program that runs here.
function(foregone_try_host result)
  set(probe "${CMAKE_BINARY_DIR}/CMakeFiles/foregone-host")
  file(WRITE "${probe}.cpp" [[
#include <csignal>
#include <string>
#if defined(__clang__) ? __clang_major__ < 14 : __GNUC__ < 12
#error "This compiler is too old."
#endif
#ifdef SMALL_POINTERS
static_assert(sizeof(void*) == 4);
#endif
int main() { return std::to_string(1) != "1"; }
]])
  execute_process(COMMAND ${ARGN} -std=c++20 "${probe}.cpp" -o "${probe}.exe" RESULT_VARIABLE status
                  OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    execute_process(COMMAND "${probe}.exe" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  endif()
  string(COMPARE EQUAL "${status}" 0 works)
  set(${result} ${works} PARENT_SCOPE)
endfunction()

# Sets `command` to the compiler and its flags, and `foreign` to whether it is not the project's own.
function(foregone_find_host command foreign)
  if(NOT FOREGONE_HOST_CXX AND NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang"
     AND NOT MSVC)
    separate_arguments(own NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_EXE_LINKER_FLAGS}")
    if(CMAKE_SYSROOT)
      list(APPEND own "--sysroot=${CMAKE_SYSROOT}")
    elseif(APPLE AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
      list(APPEND own -isysroot "${CMAKE_OSX_SYSROOT}")
    endif()
    set(${command} "${CMAKE_CXX_COMPILER}" ${own} PARENT_SCOPE)
    set(${foreign} FALSE PARENT_SCOPE)
    return()
  endif()

  set(${foreign} TRUE PARENT_SCOPE)
  if(foregone_host_compiler AND foregone_host_asked STREQUAL "${FOREGONE_HOST_CXX}")
    set(${command} "${foregone_host_compiler}" PARENT_SCOPE)
    return()
  endif()

  set(compilers c++ g++ clang++)
  set(flags "")
  set(problem "found no compiler for this machine among c++, g++ and clang++")
  if(FOREGONE_HOST_CXX)
    set(flags "${FOREGONE_HOST_CXX}")
    list(POP_FRONT flags compilers)
    set(problem "FOREGONE_HOST_CXX is '${compilers}', which builds no C++20 program that runs on this machine")
  endif()
  foreach(compiler IN LISTS compilers)
    foregone_try_host(works "${compiler}" ${flags})
    if(works)
      # With a 32-bit target's sizes of long and size_t, even arithmetic that wraps comes out the same.
      foregone_try_host(has_m32 "${compiler}" -m32 ${flags} -DSMALL_POINTERS)
      set(foregone_host_has_m32 ${has_m32} CACHE INTERNAL "")
      set(foregone_host_asked "${FOREGONE_HOST_CXX}" CACHE INTERNAL "")
      set(foregone_host_compiler "${compiler}" ${flags} CACHE INTERNAL "")
      set(${command} "${foregone_host_compiler}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  foregone_refuse("${problem}. Install GCC 12, Clang 14 or newer for the host, or set FOREGONE_HOST_CXX \
to the path of one.")
endfunction()
