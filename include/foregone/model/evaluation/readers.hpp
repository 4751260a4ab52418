/// Where a formula's variables get their values. `get<Layout, Name>(element)` is what the user's
/// code would receive.
#pragma once

#include "../assembly/references.hpp"

namespace foregone::detail {

/// For whichever variable is asked.
template <class All>
struct one_code {
    const typename All::tuple& parts;
    std::int64_t code;

    template <class Layout, reference Name>
    [[nodiscard]] constexpr auto get(std::size_t /*element*/) const {
        return Layout::template element<Name.position>(parts, code);
    }
};

template <class All>
struct all_codes {
    const typename All::tuple& parts;
    const std::int64_t* codes;

    template <class Layout, reference Name>
    [[nodiscard]] constexpr auto get(std::size_t element) const {
        return Layout::template element<Name.position>(parts, codes[Name.variable + element]);
    }
};

template <class Row>
struct whole_row {
    const Row& from;

    template <class Layout, reference Name>
    [[nodiscard]] constexpr auto get([[maybe_unused]] std::size_t element) const {
        using declared = typename Layout::template part_at<Name.position>;
        if constexpr (Name.is_array) {
            return static_cast<typename declared::argument>(
                from.template get<declared::label>()[element]);
        } else {
            return static_cast<typename declared::argument>(from.template get<declared::label>());
        }
    }
};

}  // namespace foregone::detail
