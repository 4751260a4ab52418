# A toolchain file for a bare 32-bit RISC-V core, with Clang and LLD. Debian has no C++ library for
# it, so the headers are those of its Arm newlib; nothing of that library is linked.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR riscv32)
find_program(CMAKE_C_COMPILER NAMES clang-19 clang REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
set(CMAKE_C_COMPILER_TARGET riscv32-unknown-elf)
set(CMAKE_CXX_COMPILER_TARGET riscv32-unknown-elf)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(NEWLIB /usr/include/newlib CACHE PATH "Newlib's headers, with those of libstdc++ in c++/")
file(GLOB library "${NEWLIB}/c++/*")
set(core "-march=rv32imac -mabi=ilp32 -ffreestanding -nostdlibinc")
set(CMAKE_C_FLAGS_INIT "${core}")
set(CMAKE_CXX_FLAGS_INIT "${core} -fno-exceptions -fno-rtti -D_GLIBCXX_NO_ASSERTIONS -D__IEEE_LITTLE_ENDIAN \
-isystem ${library} -isystem ${library}/arm-none-eabi -idirafter ${NEWLIB}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -fuse-ld=lld")
