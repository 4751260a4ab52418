# Defines foregone::model, in the source tree and in an installed package alike. Boost is looked for
# on the machine that builds the user's program, and only a target that links the model needs it.

set(foregone_model_advice
    "foregone::model needs the Boost.Hana headers. Install libboost-dev (Debian, Ubuntu) or your \
system's Boost package, or set FOREGONE_BOOST_INCLUDE_DIR to the folder that holds boost/.")

set(foregone_boost_hints ${Boost_INCLUDE_DIR} ${Boost_ROOT} ${BOOST_ROOT} $ENV{BOOST_ROOT})
if(CMAKE_CROSSCOMPILING)
  # Hana is only headers, so the host's copy serves any target.
  set(foregone_host_paths PATHS /usr/local/include /usr/include /opt/homebrew/include
                          CMAKE_FIND_ROOT_PATH_BOTH)
endif()
find_path(FOREGONE_BOOST_INCLUDE_DIR boost/hana.hpp HINTS ${foregone_boost_hints}
          PATH_SUFFIXES include ${foregone_host_paths} DOC "The folder that holds boost/hana.hpp")

set(foregone_model_FOUND FALSE)
if(EXISTS "${FOREGONE_BOOST_INCLUDE_DIR}/boost/hana.hpp")
  set(foregone_model_FOUND TRUE)
endif()

if(NOT TARGET foregone::model)
  add_library(foregone::model INTERFACE IMPORTED ${foregone_target_scope})
  target_link_libraries(foregone::model INTERFACE foregone::foregone)
  if(NOT foregone_model_FOUND)
    # CMake has no hook for "only if linked", but it does print the name of a missing target.
    target_link_libraries(
      foregone::model
      INTERFACE foregone::model_needs_Boost.Hana--install_libboost-dev_or_set_FOREGONE_BOOST_INCLUDE_DIR)
  elseif(CMAKE_CROSSCOMPILING)
    # Boost's folder is often /usr/include, where the host's C library would shadow the target's.
    set(foregone_boost_only "${CMAKE_BINARY_DIR}/foregone-boost")
    file(MAKE_DIRECTORY "${foregone_boost_only}")
    file(CREATE_LINK "${FOREGONE_BOOST_INCLUDE_DIR}/boost" "${foregone_boost_only}/boost"
         RESULT foregone_link_result SYMBOLIC)
    if(NOT foregone_link_result EQUAL 0)
      # On Windows a link needs a privilege.
      file(COPY "${FOREGONE_BOOST_INCLUDE_DIR}/boost/hana" "${FOREGONE_BOOST_INCLUDE_DIR}/boost/hana.hpp"
           DESTINATION "${foregone_boost_only}/boost")
    endif()
    target_include_directories(foregone::model INTERFACE "${foregone_boost_only}")
  else()
    target_include_directories(foregone::model INTERFACE "${FOREGONE_BOOST_INCLUDE_DIR}")
  endif()
endif()
