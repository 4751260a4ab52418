/* Fits both of QEMU's boards: mps2-an385 (Cortex-M3) and microbit (Cortex-M0). */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS
{
    .text :
    {
        LONG(ORIGIN(RAM) + LENGTH(RAM)) /* the initial stack pointer */
        KEEP(*(.vectors))
        *(.text .text.*)
    } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    .tables : { KEEP(*(.tables)) } > FLASH

    .init_array : { *(.init_array .init_array.*) } > FLASH
    .data : { *(.data .data.*) } > RAM
    .bss : { *(.bss .bss.* COMMON) } > RAM
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}

ASSERT(SIZEOF(.init_array) + SIZEOF(.data) + SIZEOF(.bss) == 0,
       "startup.cpp runs no initialisers and sets up no static RAM")
