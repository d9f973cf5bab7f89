#include "core/crowd/results/series.h"

#include <algorithm>
#include <cmath>

namespace yardwright::crowd {

void Bins::Bin::merge(const Bin& other) {
    sum += other.sum;
    count += other.count;
    peak = std::max(peak, other.peak);
}

void Bins::reach(double at) {
    while (at >= interval_ * static_cast<double>(mostBins_)) {
        std::vector<Bin> halved((bins_.size() + 1) / 2);
        for (std::size_t i = 0; i < bins_.size(); ++i) {
            halved[i / 2].merge(bins_[i]);
        }
        bins_ = std::move(halved);
        interval_ *= 2.0;
    }
}

void Bins::add(double at, double value) {
    reach(at);
    const auto index = static_cast<std::size_t>(std::max(at, 0.0) / interval_);
    bins_.resize(std::max(bins_.size(), index + 1));
    bins_[index].merge({value, 1.0, value});
}

Series Bins::seriesOf(double end, double (*valueOf)(const Bin&)) const {
    Bins whole = *this;
    whole.reach(end);
    // What happened at the very end belongs to the last interval, and not to one of no length.
    std::vector<Bin> bins(static_cast<std::size_t>(std::max(1.0, std::ceil(end / whole.interval_ - 1e-6))));
    for (std::size_t i = 0; i < whole.bins_.size(); ++i) {
        bins[std::min(i, bins.size() - 1)].merge(whole.bins_[i]);
    }
    Series series{whole.interval_, end, std::vector<double>(bins.size())};
    std::ranges::transform(bins, series.values.begin(), valueOf);
    return series;
}

Series Bins::sums(double end) const {
    return seriesOf(end, [](const Bin& bin) { return bin.sum; });
}

Series Bins::means(double end) const {
    return seriesOf(end, [](const Bin& bin) { return bin.count > 0.0 ? bin.sum / bin.count : 0.0; });
}

Series Bins::peaks(double end) const {
    return seriesOf(end, [](const Bin& bin) { return bin.peak; });
}

void Distribution::add(double value) {
    ++count_;
    sum_ += value;
    most_ = std::max(most_, value);
    bins_.add(value);
    if (first_.size() < mostKept) {
        first_.push_back(value);
    }
}

double Distribution::percentile(double share) const {
    if (static_cast<std::size_t>(count_) == first_.size()) {
        return first_.empty() ? 0.0 : percentileOf(first_, share);
    }
    const Series counts = bins_.sums(most_);
    double rank = share * count_;
    for (std::size_t i = 0; i < counts.values.size(); ++i) {
        if (counts.values[i] > 0.0 && rank <= counts.values[i]) {
            return std::lerp(counts.startOf(i), counts.endOf(i), rank / counts.values[i]);
        }
        rank -= counts.values[i];
    }
    return most_;
}

Statistics Distribution::statistics() const {
    return count_ == 0 ? Statistics() : Statistics{count_, sum_ / count_, percentile(0.5), percentile(0.95), most_};
}

double percentileOf(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], rank - std::floor(rank));
}

double totalUpTo(const Series& counts, double time) {
    double total = 0.0;
    for (std::size_t i = 0; i < counts.values.size() && counts.startOf(i) < time; ++i) {
        const double start = counts.startOf(i);
        total += counts.values[i] * (time >= counts.endOf(i) ? 1.0 : (time - start) / (counts.endOf(i) - start));
    }
    return total;
}

} // namespace yardwright::crowd
