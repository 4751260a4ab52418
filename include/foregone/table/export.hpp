/// Tables with C linkage, evaluated in one translation unit. The layout is in docs/formats.md.
#pragma once

#include "../problem/choices.hpp"

namespace foregone::detail {

/// Whether a table, or one of its rows, has a model's row in it.
template <class T>
constexpr bool has_model_row() {
    if constexpr (requires { requires T::is_model_row; }) {
        return true;
    } else if constexpr (std::is_array_v<T> || is_std_array<T>) {
        return has_model_row<std::remove_cvref_t<decltype(std::declval<T&>()[0])>>();
    } else if constexpr (requires { T::entries; }) {
        return has_model_row<decltype(T::entries)>();
    } else if constexpr (requires { T::row; }) {
        return has_model_row<decltype(T::row)>();
    } else {
        return false;
    }
}

/// What to define for `table`. An empty array becomes one zeroed row, so that the symbol has the
/// size and alignment that a C declaration promises.
template <class Table>
constexpr decltype(auto) exported(const Table& table) {
    static_assert(std::is_trivially_copyable_v<Table> && std::is_standard_layout_v<Table> &&
                      (is_std_array<Table> || requires { Table::size(); }),
                  "foregone: export solutions<P>, packed<P>, best_by or a std::array, with rows "
                  "that are trivially copyable and of standard layout.");
    static_assert(!has_model_row<Table>(),
                  "foregone: nothing would check the layout of a model's rows against your C "
                  "struct. Include the header that "
                  "declares the table, and write FOREGONE_EXPORT_AS(name, (members), table).");
    if constexpr (requires {
                      requires is_std_array<Table> && std::tuple_size<Table>::value == 0;
                  }) {
        return std::array<typename Table::value_type, 1>{};
    } else {
        return table;
    }
}

template <class Table>
constexpr std::size_t rows_in_export([[maybe_unused]] const Table& table) {
    if constexpr (requires { table.size(); }) return table.size();
    return 0;
}

template <class Table>
using exported_t = std::remove_cvref_t<decltype(exported(std::declval<const Table&>()))>;

}  // namespace foregone::detail

// A plain copy, neither inline nor a template: GCC ignores a section attribute on a template, and
// two inline tables in one section share a COMDAT group, from which the linker may drop one. The
// explicit alignment stops compilers from raising it, which would leave gaps in a section.
#define FOREGONE_DETAIL_EXPORT(name, attribute, ...)                                        \
    extern "C" {                                                                            \
    alignas(::foregone::detail::exported_t<decltype(__VA_ARGS__)>) attribute                \
        extern constinit const ::foregone::detail::exported_t<decltype(__VA_ARGS__)> name = \
            ::foregone::detail::exported(__VA_ARGS__);                                      \
    }                                                                                       \
    extern "C" constinit const ::std::size_t name##_count =                                 \
        ::foregone::detail::rows_in_export(__VA_ARGS__)

/// Defines `name`, the table, and `name_count`, its number of rows. Use it once, at namespace
/// scope.
#define FOREGONE_EXPORT(name, ...) FOREGONE_DETAIL_EXPORT(name, , __VA_ARGS__)

/// The same, with the table in a linker section. `used` makes link-time optimisation leave it to
/// the linker script whether to keep a table that nothing names.
#define FOREGONE_EXPORT_IN(name, section_name, ...) \
    FOREGONE_DETAIL_EXPORT(name, [[gnu::section(section_name)]] [[gnu::used]], __VA_ARGS__)
