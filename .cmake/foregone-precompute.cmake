# Defines foregone_precompute, in the source tree and in an installed package alike. See
# docs/precompute.md. `foregone_include_dir` must hold the folder of the headers.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

set_property(GLOBAL PROPERTY FOREGONE_INCLUDE_DIR "${foregone_include_dir}")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-host.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-target.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-request.cmake")

# Sets `paths` and `folders` for the outputs in the other arguments. With several configurations, each
# has a folder of its own.
function(foregone_place_outputs paths folders)
  set(all_paths "")
  set(all_folders "")
  foreach(output IN LISTS ARGN)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}")
    if(IS_ABSOLUTE "${output}")
      cmake_path(GET output PARENT_PATH folder)
      cmake_path(GET output FILENAME output)
    endif()
    list(APPEND all_folders "$<BUILD_INTERFACE:${folder}>")
    if(NOT folder MATCHES "\\$<CONFIG>")
      string(APPEND folder "${per_config}")
    endif()
    list(PREPEND all_folders "$<BUILD_INTERFACE:${folder}>")
    cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${folder}" NORMALIZE)
    list(APPEND all_paths "${output}")
  endforeach()
  set(${paths} "${all_paths}" PARENT_SCOPE)
  set(${folders} "${all_folders}" PARENT_SCOPE)
endfunction()

# Adds the build steps of one configuration, from the caller's variables. CMake 3.25 crashes on a
# DEPFILE if one command serves several of Ninja's cross-configs.
function(foregone_add_steps config)
  foreach(paths IN ITEMS work drafts outputs report settings)
    string(REPLACE "$<CONFIG>" "${config}" ${paths} "${${paths}}")
  endforeach()
  set(there WORKING_DIRECTORY "${work}" VERBATIM)
  set(script -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/foregone-step.cmake")
  set(program "${work}/search.exe")
  add_custom_command(OUTPUT "${program}" COMMENT "Compiling the search for ${name}" ${there}
                     COMMAND ${CMAKE_COMMAND} -DSTEP=compile "-DSOURCE=${common}/search.cpp" "-DRESULT=${program}" ${script}
                     DEPFILE "${work}/compile.d"
                     DEPENDS "${common}/search.cpp" "${settings}" "$<TARGET_PROPERTY:${name},FOREGONE_GENERATED>")
  set(shard_files "")
  # Ninja shows the lines of one step at a time as they come.
  set(terminal USES_TERMINAL)
  foreach(number RANGE 1 ${arg_SHARDS})
    math(EXPR shard "${number} - 1")
    list(APPEND shard_files "${work}/shard-${shard}")
    add_custom_command(OUTPUT "${work}/shard-${shard}" COMMAND "${program}" ${arg_SHARDS} ${shard} DEPENDS "${program}"
                       COMMENT "Searching for ${name}, shard ${number} of ${arg_SHARDS}" ${terminal} ${there})
    set(terminal "")
  endforeach()

  set(record "${work}/check.hpp")
  set(checked "${work}/checked")
  add_custom_command(OUTPUT "${checked}" COMMENT "Checking ${name} with the target's compiler" ${there}
                     COMMAND ${CMAKE_COMMAND} -DSTEP=check "-DSOURCE=${record}" "-DRESULT=${checked}" ${script}
                     DEPFILE "${work}/check.d" DEPENDS "${record}" "${settings}")

  # The program writes the report itself, so that it is there when the step fails.
  set(merge COMMAND "${program}" ${arg_SHARDS})
  if(DEFINED arg_REPORT)
    cmake_path(GET report PARENT_PATH folder)
    set(merge COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}" ${merge} report "${report}")
  endif()
  if(DEFINED arg_REPORT OR DEFINED arg_C_OUTPUT)
    list(APPEND merge COMMAND ${CMAKE_COMMAND} -DSTEP=explain "-DSOURCE=${common}/search.cpp" -DSHARDS=${arg_SHARDS}
         "-DRESULT=${report}" ${script})
  endif()
  add_custom_command(OUTPUT ${drafts} ${record} ${report} ${merge} DEPENDS ${shard_files}
                     COMMENT "Merging ${name}" USES_TERMINAL ${there})
  foreach(draft output IN ZIP_LISTS drafts outputs)
    # Make repeats this step in every build while an output keeps its old date.
    set(comment "")
    if(NOT CMAKE_GENERATOR MATCHES "Makefiles")
      cmake_path(GET output FILENAME comment)
      string(PREPEND comment "Updating ")
    endif()
    add_custom_command(OUTPUT "${output}" COMMENT "${comment}" DEPENDS "${draft}" ${checked} ${there}
                       COMMAND ${CMAKE_COMMAND} -DSTEP=publish "-DSOURCE=${draft}" "-DRESULT=${output}" ${script})
  endforeach()
endfunction()

function(foregone_precompute target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SAMPLE_ONLY" "HEADER;PROBLEM;OUTPUT;C_OUTPUT;REPORT;SHARDS" "PROBLEMS;QUERIES")
  if(NOT DEFINED arg_SHARDS)
    set(arg_SHARDS 1)
  endif()
  foregone_check_arguments("${target}")
  foregone_find_host(host foreign)

  # The host's program writes `drafts`, which become `outputs` if they differ from them.
  set(drafts "")
  set(outputs "")
  if(DEFINED arg_OUTPUT)
    list(APPEND drafts answers.hpp)
    list(APPEND outputs "${arg_OUTPUT}")
  endif()
  if(DEFINED arg_C_OUTPUT)
    list(APPEND drafts answers.h answers.c)
    list(APPEND outputs "${arg_C_OUTPUT}.h" "${arg_C_OUTPUT}.c")
  endif()
  list(APPEND outputs ${arg_REPORT})
  list(GET outputs 0 name)
  get_filename_component(name "${name}" NAME_WLE)
  string(MAKE_C_IDENTIFIER "${target}_${name}" name)
  if(TARGET ${name})
    foregone_refuse("the target ${name} exists already. Give each output of ${target} its own name.")
  endif()
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(per_config "")
  if(several)
    set(per_config "/$<CONFIG>")
  endif()
  set(common "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.foregone")
  set(work "${common}${per_config}")
  foregone_place_outputs(outputs folders ${outputs})
  list(TRANSFORM drafts PREPEND "${work}/")
  foregone_write_program("${common}")
  set(results ${outputs})
  set(report "")
  if(DEFINED arg_REPORT)
    list(POP_BACK outputs report)
    # Its folder holds nothing to include.
    list(POP_FRONT folders)
    list(POP_BACK folders)
  endif()

  set(settings "${work}/settings.cmake")
  if(several)
    foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES)
      foregone_add_steps(${config})
    endforeach()
  else()
    foregone_add_steps("${CMAKE_BUILD_TYPE}")
  endif()

  add_custom_target(${name} DEPENDS ${results} "${work}/checked")
  add_dependencies(${target} ${name})
  set_target_properties(${name} PROPERTIES FOREGONE_OUTPUTS "${results}" FOREGONE_HEADER "${header}"
                                           FOREGONE_HOST "${host}" FOREGONE_FOREIGN "${foreign}"
                                           FOREGONE_SAMPLE_ONLY ${arg_SAMPLE_ONLY})
  # The target's flags and dependencies may be set after this call.
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
                            CALL foregone_follow_target ${name} ${target} [==[${settings}]==])")

  get_target_property(type ${target} TYPE)
  set(visibility PUBLIC)
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(visibility INTERFACE)
  endif()
  target_include_directories(${target} ${visibility} ${folders})
  if(DEFINED arg_C_OUTPUT)
    list(GET outputs -1 source)
    string(REPLACE PUBLIC PRIVATE visibility ${visibility})
    target_sources(${target} ${visibility} "${source}")
    if(NOT CMAKE_C_COMPILER_LOADED)
      foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES ITEMS "${CMAKE_BUILD_TYPE}")
        string(REPLACE "$<CONFIG>" "${config}" file "${source}")
        set_source_files_properties("${file}" TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
      endforeach()
    endif()
  endif()
endfunction()

cmake_policy(POP)
