#include "core/io/dxf/joining.h"

#include <set>

namespace yardwright::dxf {
namespace {

/// Metres. A smaller gap is only rounding.
constexpr double unseenSlip = 0.001;

using Cell = std::pair<long long, long long>;

Cell cellOf(const Vec2& point, double size) {
    return {std::llround(point.x() / size), std::llround(point.y() / size)};
}

std::vector<Path> withoutRepeats(const std::vector<Path>& paths) {
    std::set<std::vector<Cell>> seen;
    std::vector<Path> kept;
    for (const Path& path : paths) {
        std::vector<Cell> cells;
        for (std::size_t i = path.isClosed() ? 1 : 0; i < path.points.size(); ++i) {
            cells.push_back(cellOf(path.points[i], unseenSlip));
        }
        std::ranges::sort(cells);
        if (seen.insert(std::move(cells)).second) {
            kept.push_back(path);
        }
    }
    return kept;
}

/// Where a line that ends and one that starts should meet: at their crossing if that is near, and otherwise half way.
Vec2 cornerOf(const std::vector<Vec2>& ending, const std::vector<Vec2>& starting) {
    const Vec2& end = ending.back();
    const Vec2& start = starting.front();
    const Vec2 in = end - ending[ending.size() - 2];
    const Vec2 out = starting[1] - start;
    const Vec2 crossing = end + in * (cross(start - end, out) / cross(in, out));
    return (crossing - end).norm() <= widestSlip && (crossing - start).norm() <= widestSlip ? crossing
                                                                                            : Vec2((end + start) / 2.0);
}

/// One pass, over ends that are at most so far apart.
class Joiner {
public:
    Joiner(JoinedPaths& result, double tolerance)
        : result_(result), tolerance_(tolerance), pieces_(std::exchange(result.paths, {})), taken_(pieces_.size()) {
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            for (const End end : {End{i, false}, End{i, true}}) {
                if (!pieces_[i].isClosed()) {
                    ends_[cellOf(pointOf(end), tolerance_)].push_back(end);
                }
            }
        }
    }

    void run() {
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            if (taken_[i]) {
                continue;
            }
            taken_[i] = true;
            Path path = pieces_[i];
            // Turned round twice, it keeps the direction in which it was drawn.
            for (int side = 0; side < 2; ++side) {
                while (!path.isClosed() && extend(path)) {
                }
                std::ranges::reverse(path.points);
            }
            result_.paths.push_back(std::move(path));
        }
    }

private:
    struct End {
        std::size_t piece = 0;
        bool last = false;
    };

    [[nodiscard]] const Vec2& pointOf(const End& end) const {
        return end.last ? pieces_[end.piece].points.back() : pieces_[end.piece].points.front();
    }

    [[nodiscard]] std::optional<End> nearestEnd(const Vec2& point, double width, double within) const {
        // More ends than this in one cell are a scribble, and looking at them all would take very long.
        constexpr std::size_t mostInCell = 64;
        const auto [x, y] = cellOf(point, tolerance_);
        std::optional<End> nearest;
        for (int around = 0; around < 9; ++around) {
            const auto cell = ends_.find({x + around % 3 - 1, y + around / 3 - 1});
            for (std::size_t i = 0; cell != ends_.end() && i < std::min(cell->second.size(), mostInCell); ++i) {
                const End& end = cell->second[i];
                const double gap = (pointOf(end) - point).norm();
                if (!taken_[end.piece] && gap < within && pieces_[end.piece].width == width) {
                    within = gap;
                    nearest = end;
                }
            }
        }
        return nearest;
    }

    void note(double gap, int line) {
        result_.slips += gap > unseenSlip ? 1 : 0;
        if (gap > result_.widest) {
            result_.widest = gap;
            result_.lineOfWidest = line;
        }
    }

    /// Adds the piece that starts nearest to the path's end, or closes it if its own start is no further.
    bool extend(Path& path) {
        std::vector<Vec2>& points = path.points;
        const double ownGap = (points.back() - points.front()).norm();
        const bool closes = points.size() > 3 && ownGap <= tolerance_ &&
                            (points[points.size() / 2] - points.front()).norm() > 2.0 * ownGap;
        const std::optional<End> next = nearestEnd(points.back(), path.width, closes ? ownGap : tolerance_);
        if (!next) {
            if (closes) {
                note(ownGap, path.line);
                points.front() = points.back() = cornerOf(points, points);
            }
            return false;
        }
        taken_[next->piece] = true;
        std::vector<Vec2> more = pieces_[next->piece].points;
        if (next->last) {
            std::ranges::reverse(more);
        }
        note((more.front() - points.back()).norm(), pieces_[next->piece].line);
        points.back() = cornerOf(points, more);
        points.insert(points.end(), more.begin() + 1, more.end());
        return true;
    }

    JoinedPaths& result_;
    double tolerance_;
    std::vector<Path> pieces_;
    std::vector<bool> taken_;
    std::map<Cell, std::vector<End>> ends_;
};

} // namespace

JoinedPaths joined(const std::vector<Path>& paths) {
    JoinedPaths result{withoutRepeats(paths)};
    // Ends that do meet go first, so that a short line is not skipped for the one beyond it.
    Joiner(result, unseenSlip).run();
    Joiner(result, widestSlip + unseenSlip).run();
    return result;
}

} // namespace yardwright::dxf
