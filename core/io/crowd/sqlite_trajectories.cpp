// Version 2 of JuPedSim's format.
#include "core/crowd/results/run.h"
#include "core/io/crowd/trajectory_sinks.h"
#include "core/io/refusal.h"

#include <sqlite3.h>

namespace yardwright {
namespace {

/// A run has one geometry, so any number will do for its hash.
constexpr std::int64_t geometryHash = 1;

// The staged file is synced and renamed as a whole, so SQLite needs no journal. Rows come in the order of the index,
// which is therefore cheap to keep up, and needs no sorting in temporary files at the end.
constexpr const char* schema = R"(
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    BEGIN;
    CREATE TABLE trajectory_data(frame INTEGER NOT NULL, id INTEGER NOT NULL, pos_x REAL NOT NULL,
        pos_y REAL NOT NULL, ori_x REAL NOT NULL, ori_y REAL NOT NULL);
    CREATE INDEX frame_id_idx ON trajectory_data(frame, id);
    CREATE TABLE metadata(key TEXT NOT NULL UNIQUE PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE geometry(hash INTEGER NOT NULL, wkt TEXT NOT NULL);
    CREATE UNIQUE INDEX geometry_hash ON geometry(hash);
    CREATE TABLE frame_data(frame INTEGER NOT NULL, geometry_hash INTEGER NOT NULL);)";

/// The format is flat, so this is all storeys and stairs seen from above.
Region flatFloorOf(const crowd::Scenario& scenario) {
    std::vector<Polygon> parts;
    for (const crowd::Storey& storey : scenario.storeys) {
        std::ranges::move(orRefuse(crowd::walkableOf(scenario, storey.id)), std::back_inserter(parts));
    }
    for (const crowd::Stair& stair : scenario.stairs) {
        if (!faultOf(stair.footprint())) {
            parts.push_back(stair.footprint());
        }
    }
    return orRefuse(difference(parts, {}));
}

class SqliteSink : public TrajectorySink {
public:
    SqliteSink(const crowd::Scenario& scenario, const StagedFile& file) {
        if (file.temporary().empty()) {
            refuse(0, "a database needs a file of its own, and cannot go to a pipe or a device");
        }
        sqlite3* opened = nullptr;
        const int status =
            sqlite3_open_v2(file.temporary().c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
        database_.reset(opened);
        check(status);
        check(sqlite3_exec(database_.get(), schema, nullptr, nullptr, nullptr));
        addHeading(scenario);
        addFrame_ = prepare("INSERT INTO frame_data VALUES (?, ?)");
        addPerson_ = prepare("INSERT INTO trajectory_data VALUES (?, ?, ?, ?, ?, ?)");
    }

    void add(std::int64_t number, const crowd::Frame& frame) override {
        insert(addFrame_, number, geometryHash);
        for (const crowd::Person& person : frame.people) {
            const Vec2 facing = directionOf(person.heading);
            insert(addPerson_, number, std::int64_t{person.number}, person.position.x(), person.position.y(),
                   facing.x(), facing.y());
        }
    }

    void finish() override {
        check(sqlite3_exec(database_.get(), "COMMIT", nullptr, nullptr, nullptr));
        addFrame_.reset();
        addPerson_.reset();
        database_.reset();
    }

private:
    struct Release {
        void operator()(sqlite3* database) const { sqlite3_close_v2(database); }
        void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
    };
    using Statement = std::unique_ptr<sqlite3_stmt, Release>;

    void check(int status) const {
        if (status != SQLITE_OK && status != SQLITE_DONE) {
            refuse(0, "cannot be written: {}", sqlite3_errmsg(database_.get()));
        }
    }

    Statement prepare(const char* sql) const {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(database_.get(), sql, -1, &statement, nullptr));
        return Statement(statement);
    }

    static int bind(sqlite3_stmt* to, int column, std::int64_t value) { return sqlite3_bind_int64(to, column, value); }
    static int bind(sqlite3_stmt* to, int column, double value) { return sqlite3_bind_double(to, column, value); }
    static int bind(sqlite3_stmt* to, int column, const std::string& value) {
        return sqlite3_bind_text(to, column, value.c_str(), -1, SQLITE_STATIC);
    }

    template <typename... Values>
    void insert(const Statement& statement, const Values&... values) const {
        int column = 0;
        (check(bind(statement.get(), ++column, values)), ...);
        check(sqlite3_step(statement.get()));
        check(sqlite3_reset(statement.get()));
    }

    void addHeading(const crowd::Scenario& scenario) const {
        const Region floor = flatFloorOf(scenario);
        insert(prepare("INSERT INTO geometry VALUES (?, ?)"), geometryHash, wktOf(floor));
        Box2 box;
        for (const Polygon& part : floor) {
            box.extend(boxOf(part));
        }
        const Statement addValue = prepare("INSERT INTO metadata VALUES (?, ?)");
        for (const auto& [key, value] : {std::pair<std::string, double>{"version", 2.0},
                                         {"fps", 1.0 / crowd::frameIntervalOf(scenario.settings)},
                                         {"xmin", box.min().x()},
                                         {"xmax", box.max().x()},
                                         {"ymin", box.min().y()},
                                         {"ymax", box.max().y()}}) {
            insert(addValue, key, fmt::format("{:.14g}", value));
        }
    }

    std::unique_ptr<sqlite3, Release> database_;
    Statement addFrame_;
    Statement addPerson_;
};

} // namespace

std::unique_ptr<TrajectorySink> sqliteSink(const crowd::Scenario& scenario, const StagedFile& file) {
    return std::make_unique<SqliteSink>(scenario, file);
}

} // namespace yardwright
