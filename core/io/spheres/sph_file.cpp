#include "core/io/spheres/sph_file.h"

#include "core/io/line_scanner.h"
#include "core/io/mesh/mesh_warnings.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/refusal.h"
#include "core/io/spheres/level_text.h"
#include "core/io/text_blocks.h"

namespace yardwright {
namespace {

constexpr std::size_t largestSph = 256; // Megabytes.
constexpr double mostNodes = 2'500'000; // Absent ones included.

std::string_view frameLine(SphFrame frame) {
    return frame == SphFrame::Centred ? "Yardwright frame: centred" : "Yardwright frame: mesh";
}

void expectWithinLimit(std::size_t levels, std::size_t branch, int line) {
    double nodes = 0.0;
    for (std::size_t level = 0; level < levels; ++level) {
        nodes += std::pow(branch, level);
    }
    if (nodes > mostNodes) {
        refuse(line, "{} levels of branch {} take more than the limit of {} lines", levels, branch, mostNodes);
    }
}

/// A sphere and its number on its level of the full tree.
struct Slot {
    std::size_t number = 0;
    Sphere sphere;
    int line = 0;
};

class SphReader {
public:
    explicit SphReader(std::string file) : file_(std::move(file)) {}

    /// False once the line after the last node has been read, which may state the frame. The rest means nothing.
    bool read(std::string_view block) {
        for (text_.start(block); text_.hasLine(); text_.nextLine()) {
            if (!text_.more()) {
                continue;
            }
            if (complete()) {
                afterNodes_ = text_.name();
                return false;
            }
            lastLine_ = text_.line();
            levels_.empty() ? readHeader() : readNode();
        }
        return true;
    }

    LoadedTree finish() {
        if (!complete()) {
            refuse(lastLine_, "{}",
                   levels_.empty()
                       ? translated("the file is empty")
                       : translated("the file ends after {} of the {} spheres of level {}", number_, width_, level_));
        }
        while (levels_.size() > 1 && levels_.back().empty()) {
            levels_.pop_back();
            warnings_.add("empty", {translated("level {} has no spheres, and is left out", levels_.size()), file_},
                          greatestDepth);
        }
        SphereTree tree;
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            if (levels_[level].empty()) {
                refuse(0, "level {} has no sphere with a radius above 0", level);
            }
            tree.levels.push_back(link(level));
        }
        const SphFrame frame = afterNodes_ == frameLine(SphFrame::Centred) ? SphFrame::Centred : SphFrame::Mesh;
        return {.tree = std::move(tree),
                .frame = frame,
                .statesFrame = afterNodes_ == frameLine(frame),
                .warnings = warnings_.list()};
    }

private:
    [[nodiscard]] bool complete() const { return !levels_.empty() && level_ == levels_.size(); }

    void readHeader() {
        const double levels = text_.number().value_or(0.0);
        const double branch = text_.number().value_or(0.0);
        if (!(levels >= 1.0 && branch >= 1.0) || levels != std::floor(levels) || branch != std::floor(branch) ||
            text_.more()) {
            refuse(text_.line(),
                   "a .sph file starts with its number of levels and its branching factor, such as \"4 8\"");
        }
        if (levels > greatestDepth + 1 || branch > mostSpheresOnLevel) {
            refuse(text_.line(), "the limits are {} levels and a branching factor of {}", greatestDepth + 1,
                   mostSpheresOnLevel);
        }
        levels_.resize(static_cast<std::size_t>(levels));
        branch_ = static_cast<std::size_t>(branch);
        expectWithinLimit(levels_.size(), branch_, text_.line());
    }

    Eigen::Vector4d readNumbers() {
        Eigen::Vector4d numbers;
        for (double& number : numbers) {
            const std::optional<double> given = text_.number();
            if (!given) {
                refuse(text_.line(), "sphere {} of the {} of level {} needs x, y, z and a radius, but {}", number_ + 1,
                       width_, level_,
                       text_.more() ? translated("{} is not a number", quotedWord(text_.word()))
                                    : translated("the line ends"));
            }
            number = *given;
        }
        text_.word(); // The weight.
        if (text_.more()) {
            refuse(text_.line(), "a sphere has more than x, y, z, a radius and a weight");
        }
        return numbers;
    }

    void readNode() {
        if (const Eigen::Vector4d numbers = readNumbers(); !(numbers[3] <= 0.0)) {
            if (!(numbers.array().abs() <= 10.0 * largestCoordinate).all()) {
                refuse(text_.line(), "a sphere has a number that is {}",
                       numbers.allFinite() ? translated("too large") : translated("not finite"));
            }
            if (levels_[level_].size() == mostSpheresOnLevel) {
                refuse(text_.line(), "level {} has more than the limit of {} spheres", level_, mostSpheresOnLevel);
            }
            levels_[level_].push_back({number_, {numbers.head<3>(), numbers[3]}, text_.line()});
        }
        if (++number_ == width_) {
            number_ = 0;
            width_ *= branch_;
            ++level_;
        }
    }

    /// The level's spheres with their parents. Its slots end up in the same order.
    SphereLevel link(std::size_t level) {
        std::map<std::size_t, std::size_t> above; // From a number to an index.
        for (std::size_t index = 0; level > 0 && index < levels_[level - 1].size(); ++index) {
            above[levels_[level - 1][index].number] = index;
        }
        std::multimap<std::size_t, Slot> byParent;
        for (const Slot& slot : levels_[level]) {
            const auto parent = above.find(slot.number / branch_);
            byParent.emplace(level == 0              ? 0
                             : parent != above.end() ? parent->second
                                                     : adopterOf(slot, levels_[level - 1]),
                             slot);
        }
        SphereLevel nodes;
        for (const auto& [parent, slot] : byParent) {
            levels_[level][nodes.size()] = slot;
            nodes.push_back({slot.sphere, parent});
        }
        return nodes;
    }

    std::size_t adopterOf(const Slot& orphan, const std::vector<Slot>& above) {
        warnings_.add("orphan", {translated("this sphere's parent is absent, so the nearest sphere above takes it"),
                                 file_, orphan.line});
        const auto gap = [&orphan](const Slot& slot) { return slot.sphere.gapTo(orphan.sphere.centre); };
        return static_cast<std::size_t>(std::ranges::min_element(above, {}, gap) - above.begin());
    }

    std::string file_;
    LineScanner text_;
    MeshWarnings warnings_;
    std::vector<std::vector<Slot>> levels_; ///< Only the spheres that are present.
    std::size_t branch_ = 0;
    int lastLine_ = 0;
    std::string afterNodes_;

    // Of the next node.
    std::size_t level_ = 0;
    std::size_t number_ = 0;
    std::size_t width_ = 1;
};

} // namespace

LoadedTree readSph(const std::filesystem::path& path) {
    SphReader reader(path);
    readTextBlocks({path, {}, largestSph}, {}, [&reader](std::string_view block) { return reader.read(block); });
    return reader.finish();
}

std::string sphText(const SphereTree& tree, std::size_t leastBranch, SphFrame frame) {
    const std::size_t branch = std::max(branchOf(tree), leastBranch);
    expectWithinLimit(tree.levels.size(), branch, 0);
    std::string text = fmt::format("{} {}\n", tree.levels.size(), branch);
    std::vector<std::size_t> above{0}; // The number of each sphere of the level above, in the full tree.
    std::size_t width = 1;
    for (const SphereLevel& level : tree.levels) {
        std::vector<std::size_t> numbers;
        std::vector<const Sphere*> slots(width);
        for (std::size_t i = 0; i < level.size(); ++i) {
            const bool isSibling = i > 0 && level[i].parent == level[i - 1].parent;
            numbers.push_back(isSibling ? numbers.back() + 1 : above[level[i].parent] * branch);
            slots[numbers.back()] = &level[i].sphere;
        }
        for (const Sphere* sphere : slots) {
            text += sphere == nullptr ? "0 0 0 0 0\n"
                                      : fmt::format("{} {} 1\n", decimalsOf(sphere->centre), decimalOf(sphere->radius));
        }
        above = std::move(numbers);
        width *= branch;
    }
    return text.append(frameLine(frame)) + '\n';
}

} // namespace yardwright
