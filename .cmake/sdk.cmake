# foregone inside an SDK, which chooses the C++ standard itself. `foregone_sdk_target` has models too if
# Boost is there.
cmake_path(SET foregone_include_dir NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../include")
add_library(foregone::foregone INTERFACE IMPORTED GLOBAL)
target_include_directories(foregone::foregone INTERFACE "${foregone_include_dir}")

set(foregone_target_scope GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/foregone-model.cmake")
set(foregone_sdk_target foregone::foregone)
if(foregone_model_FOUND)
  set(foregone_sdk_target foregone::model)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/foregone-precompute.cmake")
