/// Reads the name of a struct's member from the compiler's spelling of its address.
#pragma once

#include <string_view>

#include "read_back.hpp"

namespace foregone::detail {

template <class Struct>
inline constexpr Struct blank_object{};

/// Clang 14 takes the address of a member as a template argument only inside a class.
struct member_address {
    const void* at;
};

/// For a bit-field, or a member that `#pragma pack` has misaligned, it points to a copy that is
/// gone, and so is no constant.
template <class Struct, std::size_t Count>
constexpr member_address address_of_member(std::size_t index) {
    member_address found{};
    std::size_t position = 0;
    read_back<Count>(blank_object<Struct>, [&found, &position, index](const auto&... member) {
        ((found.at = position++ == index ? __builtin_addressof(member) : found.at), ...);
    });
    return found;
}

template <member_address Address>
constexpr auto spelling_of() {
    return std::string_view{__PRETTY_FUNCTION__};
}

/// For a struct of `Count` members that `can_read_back`. It is empty for a member that has no
/// address.
template <class Struct, std::size_t Count, std::size_t Index>
constexpr std::string_view member_name() {
    if constexpr (requires { spelling_of<address_of_member<Struct, Count>(Index)>(); }) {
        // It ends as in "object<timer>.timer::psc)}]" on GCC, and "object.psc}]" on Clang.
        const std::string_view spelt = spelling_of<address_of_member<Struct, Count>(Index)>();
        const std::string_view path = spelt.substr(0, spelt.find_last_not_of(")}]") + 1);
        return path.substr(path.find_last_of(".:") + 1);
    }
    return {};
}

}  // namespace foregone::detail
