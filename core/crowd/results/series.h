// Summaries of a run whose size does not depend on its length.
#pragma once

#include <cstddef>
#include <vector>

namespace yardwright::crowd {

/// Values over time. Value i covers the seconds from i to i + 1 intervals; the last may stop short, at `end`.
struct Series {
    double interval = 1.0;
    double end = 0.0;
    std::vector<double> values;

    [[nodiscard]] double startOf(std::size_t index) const { return static_cast<double>(index) * interval; }
    [[nodiscard]] double endOf(std::size_t index) const {
        return index + 1 == values.size() ? end : startOf(index + 1);
    }

    bool operator==(const Series&) const = default;
};

/// The sum of a series of counts up to a time, each taken as spread evenly over its interval.
double totalUpTo(const Series& counts, double time);

/// Gathers values into at most `mostBins` bins from 0 upwards. Whenever they run out, each two become one.
class Bins {
public:
    explicit Bins(double interval = 1.0, std::size_t mostBins = 1024) : interval_(interval), mostBins_(mostBins) {}

    void add(double at, double value = 1.0);

    // Each covers the time up to `end`, and gives 0 for an empty bin.
    [[nodiscard]] Series sums(double end) const;
    [[nodiscard]] Series means(double end) const;
    [[nodiscard]] Series peaks(double end) const;

private:
    struct Bin {
        double sum = 0.0;
        double count = 0.0;
        double peak = 0.0;

        void merge(const Bin& other);
    };

    void reach(double at);
    [[nodiscard]] Series seriesOf(double end, double (*valueOf)(const Bin&)) const;

    double interval_;
    std::size_t mostBins_;
    std::vector<Bin> bins_;
};

/// All are 0 without a value.
struct Statistics {
    int count = 0;
    double mean = 0.0;
    double median = 0.0;
    double high = 0.0; ///< The 95th percentile.
    double most = 0.0;

    bool operator==(const Statistics&) const = default;
};

/// Of times in seconds, none negative. Percentiles are exact up to 4,096 values, and beyond that good to a 2,000th of
/// the largest.
class Distribution {
public:
    void add(double value);

    [[nodiscard]] int count() const { return count_; }

    /// The value below which this share lies, from 0 to 1.
    [[nodiscard]] double percentile(double share) const;
    [[nodiscard]] Statistics statistics() const;

private:
    static constexpr std::size_t mostKept = 4096;

    int count_ = 0;
    double sum_ = 0.0;
    double most_ = 0.0;
    std::vector<double> first_;
    Bins bins_{0.001, mostKept};
};

/// Interpolates between the two nearest of the values, of which there must be one at least.
double percentileOf(std::vector<double> values, double share);

} // namespace yardwright::crowd
