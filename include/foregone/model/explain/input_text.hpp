/// The values of a model's variables as text, from their codes.
#pragma once

#include "../answers/render_row.hpp"

namespace foregone::detail {

/// Calls `use(name, value)` with each variable. It computes no output, since that may need a rule
/// that these codes break.
constexpr void for_each_input(const auto& m, const std::int64_t* codes, const auto& use) {
    int variable = 0;
    m.for_each_declared([&, &use = use]<class Part>([[maybe_unused]] const Part& part) {
        if constexpr (Part::facts.kind == part_kind::variable)
            for (int i = 0; i != static_cast<int>(Part::count); ++i, ++variable) {
                const value_name<decltype(part.labeller)> name{
                    Part::label.view(), variable, Part::is_array ? i : -1, part.labeller};
                if constexpr (numeric<typename Part::element>) {
                    use(name, static_cast<typename Part::element>(codes[variable]));
                } else {
                    use(name, part.domain[static_cast<std::size_t>(codes[variable])]);
                }
            }
    });
}

/// Such as ", for ms = 70, v[led] = 2", of the variables that are `wanted`.
constexpr void write_inputs(const auto& m, const std::int64_t* codes, const auto& wanted,
                            auto& put) {
    const char* separator = ", for ";
    for_each_input(m, codes,
                   [&, &wanted = wanted, &put = put](const auto& name, const auto& value) {
                       if (!wanted(name.number)) return;
                       write_text(put, std::exchange(separator, ", "));
                       name.write(put), write_text(put, " = "), write_value(put, value);
                   });
}

}  // namespace foregone::detail
