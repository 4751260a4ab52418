if(NOT CONFIG_FOREGONE)
  return()
endif()
if(NOT (CONFIG_STD_CPP20 OR CONFIG_STD_CPP2A OR CONFIG_STD_CPP2B OR CONFIG_STD_CPP23
        OR CONFIG_STD_CPP_VERSION GREATER_EQUAL 202002))
  message(FATAL_ERROR "foregone needs C++20. Set CONFIG_STD_CPP20=y, or take the older standard out of prj.conf.")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../sdk.cmake")
target_link_libraries(zephyr_interface INTERFACE ${foregone_sdk_target})
