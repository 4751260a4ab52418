/* For QEMU's virt board, which starts at the beginning of its memory. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x80040000, LENGTH = 32K
}

ENTRY(start)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS
{
    .text : { KEEP(*(.vectors)) *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH
    .tables : { KEEP(*(.tables)) } > FLASH

    .init_array : { *(.init_array .init_array.*) } > FLASH
    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    .bss : { *(.bss .bss.* .sbss .sbss.* COMMON) } > RAM
    /DISCARD/ : { *(.eh_frame) }
}

ASSERT(SIZEOF(.init_array) + SIZEOF(.data) + SIZEOF(.bss) == 0,
       "startup.cpp runs no initialisers and sets up no static RAM")
