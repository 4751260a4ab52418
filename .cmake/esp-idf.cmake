# foregone as an ESP-IDF component. The SDK first reads this in script mode, where the call below
# records the component and returns, and then again as a folder of the project. It chooses the
# C++ standard itself, and from version 5 that is at least C++20.
idf_component_register(INCLUDE_DIRS include)

add_library(foregone::foregone INTERFACE IMPORTED GLOBAL)
target_include_directories(foregone::foregone INTERFACE "${COMPONENT_DIR}/include")

set(foregone_target_scope GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/foregone-model.cmake")
if(foregone_model_FOUND)
  target_link_libraries(${COMPONENT_LIB} INTERFACE foregone::model)
endif()

set(foregone_include_dir "${COMPONENT_DIR}/include")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-precompute.cmake")
