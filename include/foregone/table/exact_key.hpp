/// A key that the user looks up is compared by its value, and never narrowed.
#pragma once

#include <utility>

#include "../support/numbers.hpp"

namespace foregone::detail {

/// Whether `given` keeps its value as a `Key`. If not, no key of that type equals it.
template <class Key, class Given>
constexpr bool converts_exactly([[maybe_unused]] const Given& given) {
    if constexpr (number_type<Key> && number_type<std::remove_cv_t<Given>>) {
        return fits<Key, std::remove_cv_t<Given>>(std::remove_cv_t<Given>{given});
    } else if constexpr (!std::is_same_v<Key, Given> && requires {
                             requires std::tuple_size<Key>::value == std::tuple_size<Given>::value;
                         }) {
        return [&given = given]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
            return (converts_exactly<std::tuple_element_t<Index, Key>>(get<Index>(given)) && ...);
        }(std::make_index_sequence<std::tuple_size_v<Key>>{});
    } else {
        return true;
    }
}

template <class Key, class Given>
constexpr decltype(auto) converted(const Given& given) {
    if constexpr (std::is_same_v<Key, Given>) {
        return given;
    } else {
        return static_cast<Key>(given);
    }
}

}  // namespace foregone::detail
