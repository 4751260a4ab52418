/// `group_by`: all the rows with a key.
#pragma once

#include "../support/row_iterator.hpp"
#include "arguments.hpp"
#include "checks.hpp"
#include "perfect_hash.hpp"

namespace foregone {
namespace detail {

/// Groups are numbered in the order of their first rows.
template <class Rows>
struct grouping {
    static constexpr std::size_t count = distinct_keys<Rows>::count;

    plain_array<std::uint32_t, count> fingerprints{};
    plain_array<position_type<Rows::size + 1>, count + 1> starts{};  ///< Among the members.
    plain_array<position_type<Rows::size>, Rows::size> members{};  ///< Row numbers, group by group.
    bool is_contiguous = true;  ///< The members are the table's order.

    constexpr grouping() {
        const std::uint16_t* const leader = distinct_keys<Rows>::leader();
        const std::uint32_t* const of_row = distinct_keys<Rows>::fingerprints();
        plain_array<std::uint16_t, Rows::size> group{};
        starts.fill(0), members.fill(0);
        for (std::uint16_t row = 0, next = 0; row != Rows::size; ++row)
            ++starts.at[group.at[row] = leader[row] != row
                                            ? group.at[leader[row]]
                                            : (fingerprints.at[next] = of_row[row], next++)];
        // Each start is first its group's end, and the rows go in from the last.
        for (std::size_t g = 0; g != count; ++g) starts.at[g + 1] += starts.at[g];
        for (std::size_t row = Rows::size; row-- != 0;)
            members.at[--starts.at[group.at[row]]] = static_cast<position_type<Rows::size>>(row),
            is_contiguous = is_contiguous && starts.at[group.at[row]] == row;
    }
};

template <class Rows>
inline constexpr grouping<Rows> grouping_of{};

template <class Rows>
struct group_fingerprints {
    static constexpr std::size_t count = grouping<Rows>::count;
    static constexpr const std::uint32_t* fingerprints() {
        return grouping_of<Rows>.fingerprints.at;
    }
};

// Copies, so that the rest of the grouping stays out of the program.
template <class Rows>
inline constexpr auto group_starts = grouping_of<Rows>.starts;
template <class Rows>
inline constexpr auto group_members = grouping_of<Rows>.members;

/// A table's rows, group by group.
template <const auto& Table, class Rows>
struct grouped_rows {
    constexpr decltype(auto) operator[](std::size_t place) const {
        if constexpr (grouping_of<Rows>.is_contiguous) {
            return Table[place];
        } else {
            return Table[group_members<Rows>.at[place]];
        }
    }
};

/// The rows with one key. Its iterators outlive it.
template <class All>
class row_group {
public:
    constexpr row_group() = default;
    constexpr row_group(std::size_t first, std::size_t end) : first_{first}, size_{end - first} {}

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr row_iterator<All> begin() const {
        return {&all, static_cast<std::ptrdiff_t>(first_)};
    }
    [[nodiscard]] constexpr row_iterator<All> end() const {
        return {&all, static_cast<std::ptrdiff_t>(first_ + size_)};
    }
    [[nodiscard]] constexpr decltype(auto) front() const { return (*this)[0]; }
    [[nodiscard]] constexpr decltype(auto) back() const { return (*this)[size_ - 1]; }

    [[nodiscard]] constexpr decltype(auto) operator[](std::size_t index) const {
        if (index >= size_) misuse("foregone: the index is past the group's size().");
        return all[first_ + index];
    }

private:
    static constexpr All all{};

    std::size_t first_ = 0;
    std::size_t size_ = 0;
};

template <const auto& Table, class... Reader>
struct group_index {
    using row = row_in<Table>;
    using keys = key_set<row, Reader...>;
    using rows = keyed_rows_of<Table, keys>;
    using group = row_group<grouped_rows<Table, rows>>;

    /// The rows with this key, in the table's order.
    [[nodiscard]] static constexpr group find(
        [[maybe_unused]] argument_for_key<key_type<row, Reader>>... key) {
        if constexpr (rows::size != 0)
            if ((is_possible<key_type<row, Reader>>(key) && ...))
                return find_values(value_in<key_type<row, Reader>>(key)...);
        return {};
    }

    template <class... Given>
        requires(sizeof...(Given) != sizeof...(Reader))
    static constexpr group find(const Given&... /*values*/) {
        using error [[maybe_unused]] = raised<sizeof(
            wrong_key_count<keys_in_index<sizeof...(Reader)>, values_given<sizeof...(Given)>>)>;
        return {};
    }

    [[nodiscard]] static constexpr bool contains(argument_for_key<key_type<row, Reader>>... key) {
        return !find(key...).empty();
    }

    static constexpr group_index make() { return {}; }

private:
    static constexpr group find_values(const auto&... value) {
        constexpr recipe how = distinct_keys<rows>::how;
        const std::size_t number = perfect_hash<group_fingerprints<rows>>::position(
            keys::template fingerprint<how>(value...));
        const std::size_t first = group_starts<rows>.at[number];
        return keys::matches(grouped_rows<Table, rows>{}[first], value...)
                   ? group{first, group_starts<rows>.at[number + 1]}
                   : group{};
    }
};

}  // namespace detail

/// `.find(values...)` is a random-access range of the rows with that key, in the table's order. It
/// takes constant time.
template <const auto& Table, detail::key_spec... Keys>
inline constexpr auto group_by =
    detail::checked_index<detail::group_index, false, Table, Keys...>();

}  // namespace foregone
