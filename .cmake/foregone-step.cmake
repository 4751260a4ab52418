# The build steps of foregone_precompute that the host's program does not do itself. They run in its
# folder, and each makes a RESULT of a SOURCE.
#
# From the first until the last, an output is kept aside there. So a run that fails leaves no stale
# answers, and one that finds the same answers puts the file back with its old date.
cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/foregone-commands.cmake")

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

function(compile)
  read_settings()
  set_outputs_aside()
  host_command(command)
  execute_process(COMMAND ${command} -MD -MF compile.d -MQ "${RESULT}" "${SOURCE}" -o draft.exe RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "foregone_precompute: the search does not compile for the host. HEADER must compile "
                        "there, and PROBLEM must name a constant in it, with its namespaces.")
  endif()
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
  execute_process(COMMAND ${command} "-DFOREGONE_DETAIL_EXPLAINED=${rules}" "${SOURCE}" -o explain.exe
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ./explain.exe ${arguments} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "foregone_precompute: the answers were not written, for the reason above.")
  endif()
endfunction()

# A target in C may have no compiler that takes the header, which is no error.
function(check)
  read_settings()
  target_command(command)
  file(REMOVE check.d)
  execute_process(COMMAND ${command} -fsyntax-only -MD -MF check.d -MQ "${RESULT}" -x c++ "${SOURCE}"
                  RESULT_VARIABLE status ERROR_VARIABLE said)
  if(said MATCHES "foregone: (the problem gives other results on the host[^\"\n]*)")
    set_outputs_aside()
    message(FATAL_ERROR "foregone_precompute: ${CMAKE_MATCH_1}")
  elseif(NOT status EQUAL 0)
    file(WRITE check.log "${said}")
    message(NOTICE "foregone_precompute: the C output is unchecked, since the target's compiler does not take "
                   "HEADER as C++20. See ${CMAKE_CURRENT_BINARY_DIR}/check.log")
  endif()
  if(NOT EXISTS check.d)
    string(REPLACE " " "\\ " rule "${RESULT}:\t${SOURCE}\n")
    file(WRITE check.d "${rule}")
  endif()
  file(TOUCH "${RESULT}")
endfunction()

cmake_language(CALL ${STEP})
