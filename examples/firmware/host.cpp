// The same program on a desktop, to compare its output with the image's.
#include <cstdio>

#include "platform.h"

void put(char c) { std::putchar(c); }

int main() { run(); }
