/// Text leaves the library one `char` at a time, through the user's function.
#pragma once

#include <concepts>

namespace foregone::detail {

template <class Put>
concept char_sink = std::invocable<Put&, char>;

}  // namespace foregone::detail
