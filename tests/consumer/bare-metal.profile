[settings]
os=baremetal
arch=armv7
compiler=gcc
compiler.version=12
compiler.cppstd=20
compiler.libcxx=libstdc++11
build_type=MinSizeRel

[conf]
tools.build:compiler_executables={"c": "arm-none-eabi-gcc", "cpp": "arm-none-eabi-g++"}
tools.build:cxxflags=["-mcpu=cortex-m3", "-mthumb"]
tools.build:exelinkflags=["--specs=nosys.specs"]
