# Makes compilers' command lines of the settings that foregone-target.cmake has written.

# Sets `result` to the other arguments as a compiler reads them: with response files opened, each value
# joined to its flag, and paths made absolute.
function(plain_words result)
  set(words "")
  set(open "")
  foreach(word IN LISTS ARGN)
    string(PREPEND word "${open}")
    set(open "")
    if(word MATCHES "^(-[DUI]|-i(nclude|macros|system|quote|dirafter))$")
      set(open "${word}")
    elseif(word MATCHES "^SHELL:(.*)")
      separate_arguments(word UNIX_COMMAND "${CMAKE_MATCH_1}")
      plain_words(word ${word})
      list(APPEND words ${word})
    elseif(word MATCHES "^@\"?([^\"]+)")
      cmake_path(ABSOLUTE_PATH CMAKE_MATCH_1 BASE_DIRECTORY "${base}" OUTPUT_VARIABLE file)
      file(READ "${file}" word)
      separate_arguments(word UNIX_COMMAND "${word}")
      plain_words(word ${word})
      list(APPEND words ${word})
    else()
      string(REGEX REPLACE "^--(include|imacros)=" "-\\1" word "${word}")
      string(REGEX REPLACE "^-Wp,(-[DU])" "\\1" word "${word}")
      if(word MATCHES "^(-I|-i(nclude|macros|system|quote|dirafter))(.+)")
        if(NOT IS_ABSOLUTE "${CMAKE_MATCH_3}" AND EXISTS "${base}/${CMAKE_MATCH_3}")
          set(word "${CMAKE_MATCH_1}${base}/${CMAKE_MATCH_3}")
        endif()
      endif()
      list(APPEND words "${word}")
    endif()
  endforeach()
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# Reads the settings. `flags` and `options` become plain words, and `dialect` the target's standard, or
# C++20 if that is older.
macro(read_settings)
  include("${CMAKE_CURRENT_BINARY_DIR}/settings.cmake")
  separate_arguments(flags NATIVE_COMMAND "${flags}")
  separate_arguments(late_flags NATIVE_COMMAND "${late_flags}")
  list(FILTER includes INCLUDE REGEX ".")
  list(TRANSFORM includes PREPEND -I)
  list(FILTER definitions INCLUDE REGEX ".")
  list(TRANSFORM definitions PREPEND -D)
  list(FILTER precompiled INCLUDE REGEX ".")
  list(TRANSFORM precompiled REPLACE "^[<\"]?([^>\"]+).?$" "-include\\1")
  plain_words(flags ${flags})
  plain_words(options ${late_flags} ${options} ${precompiled})

  set(dialect -std=gnu++)
  if(NOT extensions STREQUAL "" AND NOT extensions)
    set(dialect -std=c++)
  endif()
  set(asked "")
  if("${standard};${features}" MATCHES "26")
    set(asked ${dialect}2c)
  elseif("${standard};${features}" MATCHES "23")
    set(asked ${dialect}2b)
  elseif(standard STREQUAL "20")
    set(asked ${dialect}20)
  endif()
  set(dialects ${dialect}20 ${flags} ${asked} ${options})
  list(FILTER dialects INCLUDE REGEX "^-std=(c|gnu)\\+\\+2")
  list(GET dialects -1 dialect)
  list(FILTER flags EXCLUDE REGEX "^-std=")
  list(FILTER options EXCLUDE REGEX "^-std=")

  set(boost "")
  if(FOREGONE_BOOST_INCLUDE_DIR)
    set(boost "-idirafter${FOREGONE_BOOST_INCLUDE_DIR}")
  endif()
endmacro()

# Adds to `command` the first of the arguments with which it compiles an empty file. One argument may be
# several flags, joined by `\;`.
function(add_first_that_works)
  file(TOUCH empty.cpp)
  foreach(flag IN LISTS ARGN)
    execute_process(COMMAND ${command} ${flag} -fsyntax-only empty.cpp RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
      set(command ${command} ${flag} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets `result` to flags for the folders among the other arguments. One that would shadow a header of the
# host's own program only serves `#include "..."`, and not even that if it holds the target's C library.
function(foreign_includes result)
  file(GLOB_RECURSE program "${library}/foregone/precompute/host/*main.hpp" "${library}/foregone/precompute/host/*_writer.hpp")
  execute_process(COMMAND ${host} -std=c++20 -M -x c++ ${program}
                  OUTPUT_VARIABLE needed ERROR_QUIET)
  string(REGEX MATCHALL "[A-Za-z0-9_.+-]+[ \n]" needed "${needed}")
  list(TRANSFORM needed STRIP)
  list(FILTER needed EXCLUDE REGEX "\\.hpp$")
  list(FILTER ARGN INCLUDE REGEX "^-(I|isystem|iquote|idirafter).")
  set(quoted "${CMAKE_CURRENT_BINARY_DIR}/quoted")
  file(REMOVE_RECURSE "${quoted}")
  set(flags "-iquote${quoted}")
  foreach(flag IN LISTS ARGN)
    string(REGEX REPLACE "^-(I|isystem|iquote|idirafter)" "" folder "${flag}")
    file(GLOB headers LIST_DIRECTORIES FALSE "${folder}/*" "${folder}/sys/*" "${folder}/bits/*")
    list(TRANSFORM headers REPLACE "^.*/" "")
    set(harmless "${headers}")
    list(REMOVE_ITEM harmless ${needed})
    if(harmless STREQUAL headers)
      list(APPEND flags "${flag}")
      continue()
    endif()
    list(APPEND flags "-idirafter${folder}")
    list(REMOVE_ITEM headers ${harmless} "")
    if(NOT headers MATCHES "(^|;)(std(io|int|lib|def)\\.h|cstd)")
      # GCC takes a folder only once, so these stand in for it.
      foreach(header IN LISTS headers)
        if(EXISTS "${folder}/${header}" AND NOT EXISTS "${quoted}/${header}")
          file(WRITE "${quoted}/${header}" "#include \"${folder}/${header}\"\n")
        endif()
      endforeach()
    endif()
  endforeach()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# The target's own compiler, with all its flags.
function(target_command result)
  set(${result} ${compiler} ${definitions} "-I${library}" ${includes} ${flags} ${options} ${boost} ${dialect} -w
      PARENT_SCOPE)
endfunction()

function(refuse)
  message(FATAL_ERROR "foregone_precompute: " ${ARGV})
endfunction()

function(refuse_target_compiler)
  refuse("the target's compiler does not take HEADER as C++20, for the reason above, so it cannot check the answers. "
         "A project in C needs its C++ compiler and library too, such as Debian's libstdc++-arm-none-eabi-newlib.")
endfunction()

# Sets `result` to the macros that the compiler in the other arguments predefines.
function(predefined_macros result)
  file(TOUCH empty.cpp)
  execute_process(COMMAND ${ARGN} -dM -E -x c++ empty.cpp OUTPUT_VARIABLE macros RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    refuse_target_compiler()
  endif()
  set(${result} "${macros}" PARENT_SCOPE)
endfunction()

# Sets `result` to the flags that give another compiler the target's kind of char and, if it can, its sizes.
function(imitate_target result)
  target_command(command)
  predefined_macros(macros ${command})
  set(imitation -fsigned-char)
  if(macros MATCHES "#define __CHAR_UNSIGNED__ ")
    set(imitation -funsigned-char)
  endif()
  if(foregone_host_has_m32 AND macros MATCHES "#define __SIZEOF_POINTER__ 4")
    list(APPEND imitation -m32)
    # These align a 64-bit member to 8 bytes, and x86 to 4.
    if(macros MATCHES "#define __(arm__|riscv|XTENSA__|mips__|powerpc__) ")
      list(APPEND imitation -malign-double)
    endif()
  endif()
  set(${result} ${imitation} PARENT_SCOPE)
endfunction()

# The host's compiler, with those of the target's flags that change what the code means. The caller
# adds a level of optimisation.
function(host_command result)
  set(command ${host} -w)
  set(passed ${flags} ${options})
  set(forced ${passed})
  list(FILTER forced INCLUDE REGEX "^-i(nclude|macros)")
  set(meaning "^-f(no-)?((un)?signed-(char|bitfields)|single-precision-constant|wrapv|char8_t|permissive|ms-extensions|exceptions|rtti|operator-names)$|^-f(constexpr|template|bracket)-|^-f(exec|input)-charset=")
  if(foreign)
    imitate_target(imitation)
    list(APPEND command ${imitation})
    set(optional ${passed})
    list(FILTER passed INCLUDE REGEX "^-[DU].")
    foreign_includes(includes ${includes} ${flags} ${options})
  else()
    set(optional "")
    list(FILTER flags EXCLUDE REGEX "^-i(nclude|macros)")
    list(FILTER options INCLUDE REGEX
         "^-[DUI].|^-i(system|quote|dirafter).|^-stdlib=|^-m(32|64)$|^-fshort-enums$|${meaning}")
    set(passed ${flags} ${options})
  endif()

  # Floating point must round as in a constant evaluation, and what that refuses must stop the program
  # too. Traps need no library. On macOS, _ANSI_SOURCE would hide POSIX from the program.
  list(APPEND command ${definitions} "-I${library}" ${includes} ${passed} ${boost} -DFOREGONE_DETAIL_HOST -U_ANSI_SOURCE
       -fno-fast-math -ffp-contract=off -ftrapping-math -fno-finite-loops -fsanitize-undefined-trap-on-error
       -fsanitize=signed-integer-overflow,integer-divide-by-zero,float-divide-by-zero,float-cast-overflow
       -fsanitize=shift,bounds,return,unreachable,builtin
       "-include${library}/foregone/precompute/host/system/library_checks.hpp")
  if(processor MATCHES "^(x86_64|amd64|AMD64|i.86|x86)$")
    add_first_that_works("-msse2\;-mfpmath=sse")
  endif()
  # GCC's. The second spares the assembler and the linker a section for each function. Without the third,
  # GCC folds `x + 1 > x` to true before it adds the trap.
  add_first_that_works("-fsanitize=bounds-strict\;-fwhole-program\;-ftrapv")

  # The host's compiler may lack a flag or a standard, and a vendor's header may not compile there.
  string(REGEX REPLACE "2.$" "" family "${dialect}")
  add_first_that_works(${dialect} ${family}2b ${family}20)
  list(FILTER optional INCLUDE REGEX "${meaning}")
  foreach(flag IN LISTS optional)
    add_first_that_works(${flag})
  endforeach()
  foreach(flag IN LISTS forced)
    string(REGEX REPLACE "^-include" -imacros macros_only "${flag}")
    add_first_that_works("${flag}" "${macros_only}")
  endforeach()
  set(${result} "${command}" PARENT_SCOPE)
endfunction()
