/// Writes the page of `REPORT`.
#pragma once

#include "../../../support/hide_macros.hpp"

#include "../request.hpp"
#include "chapter.hpp"
#include "report.hpp"

namespace foregone::detail::host {

struct report_writer {
    static constexpr bool writes_failures = true;

    static void check(const spellings& /*names*/, const auto&... /*jobs*/) {}

    static void write(const spellings& names, const auto&... jobs) {
        report page{names.report};
        (write_chapter(page, jobs.object, jobs.rows(), jobs.name(), jobs.found()), ...);
        page.write();
    }
};

}  // namespace foregone::detail::host

#include "../../../support/restore_macros.hpp"
