/* The compiler calls these to copy and clear structs, even in freestanding code. */
#include <stddef.h>

void* memcpy(void* to, const void* from, size_t size) {
    for (size_t i = 0; i != size; ++i) ((char*)to)[i] = ((const char*)from)[i];
    return to;
}

void* memset(void* to, int value, size_t size) {
    for (size_t i = 0; i != size; ++i) ((char*)to)[i] = (char)value;
    return to;
}
