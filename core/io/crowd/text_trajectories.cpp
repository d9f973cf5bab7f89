#include "core/base/csv_cells.h"
#include "core/crowd/results/run.h"
#include "core/io/crowd/trajectory_sinks.h"

#include <fmt/compile.h>

#include <map>

namespace yardwright {
namespace {

/// Adds a separator and a number with so many decimals. Whole-number arithmetic is several times quicker than rounding
/// a double to digits, and writing a frame would otherwise cost more than simulating it.
template <int Decimals>
void addNumber(fmt::memory_buffer& text, char separator, double value) {
    constexpr long long scale = Decimals == 4 ? 10'000 : 1000;
    static_assert(Decimals == 3 || Decimals == 4);
    const long long units = std::llround(value * scale);
    text.push_back(separator);
    if (units < 0) {
        text.push_back('-');
    }
    const fmt::format_int whole(std::abs(units) / scale);
    const fmt::format_int fraction(scale + std::abs(units) % scale);
    text.append(whole.data(), whole.data() + whole.size());
    text.push_back('.');
    text.append(fraction.data() + 1, fraction.data() + fraction.size());
}

/// A line of text for each person in each frame.
class TextSink : public TrajectorySink {
public:
    TextSink(const StagedFile& file, const std::string& heading) : file_(file) { text_.append(heading); }

    void add(std::int64_t number, const crowd::Frame& frame) override {
        constexpr std::size_t mostHeld = 1U << 20U;
        for (const crowd::Person& person : frame.people) {
            addRow(text_, number, frame.time, person);
            text_.push_back('\n');
            if (text_.size() > mostHeld) {
                finish();
            }
        }
    }

    void finish() override {
        file_.append({text_.data(), text_.size()});
        text_.clear();
    }

private:
    virtual void addRow(fmt::memory_buffer& text, std::int64_t frame, double time, const crowd::Person& person) = 0;

    const StagedFile& file_;
    fmt::memory_buffer text_;
};

class PedPySink : public TextSink {
public:
    // No name of the user's goes into the heading: PedPy would take an "in cm" there for the unit.
    PedPySink(const crowd::Scenario& scenario, const StagedFile& file)
        : TextSink(file, fmt::format("# framerate: {:.10g} fps\n# id frame x/m y/m z/m\n",
                                     1.0 / crowd::frameIntervalOf(scenario.settings))) {}

private:
    void addRow(fmt::memory_buffer& text, std::int64_t frame, double /*time*/, const crowd::Person& person) override {
        fmt::format_to(fmt::appender(text), FMT_COMPILE("{}\t{}"), person.number, frame);
        for (const double coordinate : person.position) {
            addNumber<4>(text, '\t', coordinate);
        }
    }
};

class CsvSink : public TextSink {
public:
    CsvSink(const crowd::Scenario& scenario, const StagedFile& file)
        : TextSink(file, "id,frame,time,x,y,z,heading,speed,activity,group,place\n") {
        const auto addNames = [this](const auto& objects) {
            for (const auto& object : objects) {
                cells_[object.id] = textCell(object.name);
            }
        };
        addNames(scenario.groups);
        addNames(scenario.storeys);
        addNames(scenario.stairs);
    }

private:
    void addRow(fmt::memory_buffer& text, std::int64_t frame, double time, const crowd::Person& person) override {
        constexpr std::array activities{"pausing", "walking", "riding", "queueing", "boarding"};
        fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{}"), person.number, frame);
        addNumber<3>(text, ',', time);
        for (const double coordinate : person.position) {
            addNumber<4>(text, ',', coordinate);
        }
        addNumber<3>(text, ',', person.heading);
        addNumber<3>(text, ',', person.speed);
        fmt::format_to(fmt::appender(text), FMT_COMPILE(",{},{},{}"),
                       activities.at(static_cast<std::size_t>(person.activity)), cells_[person.group],
                       cells_[person.place]);
    }

    std::map<Id, std::string> cells_;
};

} // namespace

std::unique_ptr<TrajectorySink> pedPySink(const crowd::Scenario& scenario, const StagedFile& file) {
    return std::make_unique<PedPySink>(scenario, file);
}

std::unique_ptr<TrajectorySink> csvSink(const crowd::Scenario& scenario, const StagedFile& file) {
    return std::make_unique<CsvSink>(scenario, file);
}

} // namespace yardwright
