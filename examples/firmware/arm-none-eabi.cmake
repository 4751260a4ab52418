# A toolchain file for a bare Cortex-M. Choose the core with -DCPU=cortex-m0; the default is an M3.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CPU cortex-m3 CACHE STRING "The core to compile for")
set(CMAKE_C_FLAGS_INIT "-mcpu=${CPU} -mthumb -ffreestanding")
# Without optimisation, libstdc++ 15 and later would check indices by a call that -nostdlib lacks.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions -fno-rtti -D_GLIBCXX_NO_ASSERTIONS")
set(CMAKE_EXE_LINKER_FLAGS_INIT -nostdlib)
