#pragma once

#include "core/drawing/crowd_charts.h"
#include "core/io/pdf/canvas.h"

namespace yardwright::pdf {

/// A4 pages that fill from the top, each with the title and its number at the foot.
class Document {
public:
    static constexpr double margin = 48.0;
    static constexpr double width = 595.276 - 2.0 * margin; ///< Between the margins.

    explicit Document(std::string title);

    void paragraph(const std::string& words, TextStyle style = {});

    /// It goes to the next page unless so much fits under it.
    void heading(const std::string& words, double following);
    void table(const TextTable& table);
    void chart(const TitledChart& chart);

    /// Room for a drawing of the caller's own.
    Box2 take(double height);
    Canvas& canvas() { return canvas_; }

    Result<std::string> finish();

private:
    /// Starts a page unless so much fits on this one, and says whether it did.
    bool need(double height);
    void addFoot();

    std::string title_;
    Canvas canvas_;
    double top_ = margin; ///< Of the free part of the page.
    int page_ = 1;
};

} // namespace yardwright::pdf
