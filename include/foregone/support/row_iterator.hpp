/// A random-access iterator over anything that has `[]`.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class Table>
struct row_iterator {
    using reference = decltype(std::declval<const Table&>()[0]);
    using value_type = std::remove_cvref_t<reference>;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using iterator_category =
        std::random_access_iterator_tag;  // <array> has it, and <iterator> is slow to include.

    const Table* table = nullptr;
    difference_type index = 0;

    constexpr reference operator*() const { return (*table)[static_cast<std::size_t>(index)]; }
    constexpr reference operator[](difference_type by) const { return *(*this + by); }
    constexpr auto* operator->() const
        requires std::is_reference_v<reference>
    {
        return &**this;
    }

    constexpr row_iterator& operator+=(difference_type by) { return index += by, *this; }
    constexpr row_iterator& operator-=(difference_type by) { return index -= by, *this; }
    constexpr row_iterator& operator++() { return *this += 1; }
    constexpr row_iterator& operator--() { return *this -= 1; }
    constexpr row_iterator operator++(int) { return {table, index++}; }
    constexpr row_iterator operator--(int) { return {table, index--}; }

    friend constexpr row_iterator operator+(row_iterator at, difference_type by) {
        return at += by;
    }
    friend constexpr row_iterator operator+(difference_type by, row_iterator at) {
        return at += by;
    }
    friend constexpr row_iterator operator-(row_iterator at, difference_type by) {
        return at -= by;
    }
    friend constexpr difference_type operator-(row_iterator a, row_iterator b) {
        return a.index - b.index;
    }
    friend constexpr bool operator==(row_iterator a, row_iterator b) { return a.index == b.index; }
    friend constexpr auto operator<=>(row_iterator a, row_iterator b) {
        return a.index <=> b.index;
    }
};

}  // namespace foregone::detail
