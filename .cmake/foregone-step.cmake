# The build steps of foregone_precompute that the host's program does not do itself. They run in its
# folder, and each makes a RESULT of a SOURCE.
#
# From the first until the last, an output is kept aside there. So a run that fails leaves no stale
# answers, and one that finds the same answers puts the file back with its old date.
cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/foregone-commands.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-check.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-macros.cmake")

function(aside output result)
  string(MD5 name "${output}")
  set(${result} "${CMAKE_CURRENT_BINARY_DIR}/${name}.old" PARENT_SCOPE)
endfunction()

# file(RENAME) stays within one file system, and file(COPY) keeps only whole seconds of the date.
function(move from to)
  file(RENAME "${from}" "${to}" RESULT failure)
  if(failure)
    file(COPY_FILE "${from}" "${to}")
    file(REMOVE "${from}")
  endif()
endfunction()

function(publish)
  aside("${RESULT}" old)
  cmake_path(GET RESULT PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  file(MD5 "${SOURCE}" wanted)
  foreach(kept IN ITEMS "${RESULT}" "${old}")
    if(EXISTS "${kept}")
      file(MD5 "${kept}" found)
      if(found STREQUAL wanted)
        move("${kept}" "${RESULT}")
        return()
      endif()
    endif()
  endforeach()
  file(COPY_FILE "${SOURCE}" "${old}")
  move("${old}" "${RESULT}")
endfunction()

function(set_outputs_aside)
  foreach(output IN LISTS outputs)
    if(EXISTS "${output}")
      aside("${output}" old)
      move("${output}" "${old}")
    endif()
  endforeach()
endfunction()

set(to_draft -MD -MF compile.d -MQ "${RESULT}" "${SOURCE}" -o draft.exe)

function(compile_with)
  execute_process(COMMAND ${command} ${ARGN} ${to_draft} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    refuse("the search does not compile for the host. HEADER must compile "
           "there, and PROBLEM must name a constant in it, with its namespaces.")
  endif()
endfunction()

# GCC's bug 120471: with traps on arithmetic, `(c ? a : b)[i / 2]` uses an index that was never computed.
# Its one sign is a warning at -O0 about a temporary. Without one, this leaves the unoptimised draft, if it compiles.
function(look_for_lost_index)
  list(FILTER command EXCLUDE REGEX "^-(w$|W[^,]*$|pedantic)")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C ${command} -O0 -Wmaybe-uninitialized
                          -fdiagnostics-plain-output ${to_draft} ERROR_VARIABLE said)
  if(said MATCHES "([^\n]+): warning: '(<anonymous>|[^'\n]+\\.[0-9]+)' may be used uninitialized")
    refuse("${CMAKE_MATCH_1}: this GCC miscompiles an index such as (c ? a : b)[i / 2] when it checks arithmetic "
           "(its bug 120471). Put the index in a variable first, or set FOREGONE_HOST_CXX to clang++.")
  endif()
endfunction()

# Sets `status` to how a whole run of the draft ends, with that many seconds for each of its two steps.
function(try_draft seconds)
  set(quietly WORKING_DIRECTORY trial TIMEOUT ${seconds} RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  file(COPY macros-before.txt macros-after.txt macros-c.txt DESTINATION trial)
  execute_process(COMMAND "${CMAKE_CURRENT_BINARY_DIR}/draft.exe" 1 0 ${quietly})
  if(status EQUAL 0)
    execute_process(COMMAND "${CMAKE_CURRENT_BINARY_DIR}/draft.exe" 1 report page.md ${quietly})
  endif()
  file(REMOVE_RECURSE trial)
  set(status "${status}" PARENT_SCOPE)
endfunction()

# Optimising takes seconds, and most searches end in milliseconds without it. The file `long` remembers
# that this one did not. A program that faults is compiled again too, which gives a debugger its lines.
function(compile)
  set(brief 1)
  set(brief_if_optimised 0.05)
  read_settings()
  set_outputs_aside()
  write_macro_checks()
  host_command(command)
  file(REMOVE draft.exe)
  if(-fwhole-program IN_LIST command)  # Only GCC is given that.
    look_for_lost_index()
  endif()
  if(EXISTS "${CMAKE_CURRENT_BINARY_DIR}/long")
    compile_with(-O2 -g1)
    try_draft(${brief_if_optimised})
    if(status EQUAL 0)
      file(REMOVE long)
    endif()
  else()
    if(NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/draft.exe")
      compile_with(-O0)
    endif()
    try_draft(${brief})
    if(status MATCHES "timeout")
      file(TOUCH long)
    endif()
    if(NOT status MATCHES "^[01]$")
      compile_with(-O2 -g1)
    endif()
  endif()
  file(READ macros.d read_by_the_target)
  file(APPEND compile.d "${read_by_the_target}")
  file(RENAME draft.exe "${RESULT}")
endfunction()

# After a merge that has met a clash with a comparison in it. See precompute/host/main.hpp.
function(explain)
  if(NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/explain")
    return()
  endif()
  file(READ explain rules)
  read_settings()
  host_command(command)
  set(arguments ${SHARDS})
  if(NOT RESULT STREQUAL "")
    list(APPEND arguments report "${RESULT}")
  endif()
  execute_process(COMMAND ${command} -O2 "-DFOREGONE_DETAIL_EXPLAINED=${rules}" "${SOURCE}" -o explain.exe
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ./explain.exe ${arguments} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    refuse("the answers were not written, for the reason above.")
  endif()
endfunction()

cmake_language(CALL ${STEP})
