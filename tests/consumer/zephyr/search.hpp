#pragma once

#include <foregone/model.hpp>

// As Zephyr's own headers have it.
extern int main(void);  // NOLINT(modernize-redundant-void-arg, readability-redundant-declaration)

#ifndef CONFIG_SIZE
#define CONFIG_SIZE 3
#endif

inline constexpr auto orders =
    foregone::model(foregone::vars<"v", CONFIG_SIZE>(foregone::between(1, CONFIG_SIZE)),
                    foregone::all_different("apart"));
