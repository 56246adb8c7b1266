#pragma once

#include <array>
#include <string>
#include <vector>

#include "scenario/vector_source.hpp"
#include "simulation/backend_choice.hpp"

/// The subcommands, one to a file. Each returns the exit status, or throws.
namespace scoria::cli {

inline constexpr int exit_failure = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

struct RunArguments {
    std::string scenario;
    std::string folder;
    std::vector<std::string> overrides;
    BackendRequest backend = BackendRequest::automatic;
    int threads = 0;
    bool resume = false;
    std::string from;
    bool overwrite = false;
    bool no_pictures = false;
    bool no_scene = false;
    bool quiet = false;
    std::vector<std::string> targets;
    bool profile = false;

    /// Those of --set, then those that --from and --targets stand for.
    [[nodiscard]] std::vector<std::string> all_overrides() const;
};
int run_command(const RunArguments& arguments);

struct EnsembleArguments : RunArguments {
    std::int64_t runs = 0;
};
int ensemble_command(const EnsembleArguments& arguments);

struct ForecastArguments : EnsembleArguments {
    std::vector<std::string> observed;
    std::string language = "en";
};
int forecast_command(const ForecastArguments& arguments);

int paths_command(const RunArguments& arguments);

struct CompareArguments {
    std::string before;
    std::string after;
    std::string folder = "comparison.out";
};
int compare_command(const CompareArguments& arguments);

struct CalibrateArguments : RunArguments {
    VectorSource observed;
    std::vector<std::string> fits;
    int runs = 60;
};
int calibrate_command(const CalibrateArguments& arguments);

struct DemArguments {
    std::vector<double> lonlat;
    std::string radius = "10km";
    std::string file;
    std::string cell_size = "30";
    std::string url;
    std::string fallback_url;
    std::string cache;
};
int dem_command(const DemArguments& arguments);

struct RenderArguments {
    std::string source;
    std::string file;
    std::string size = "1280x720";
    std::string time;
    std::string view = "final";
    std::vector<std::string> overrides;
    BackendRequest backend = BackendRequest::automatic;
    int samples = 0;
    std::string start;
    std::string length;
    int frames_per_second = 30;
    std::vector<std::string> passes;
    bool quiet = false;
};
int render_command(const RenderArguments& arguments);

struct ViewArguments {
    std::string source;
    std::vector<std::string> overrides;
    BackendRequest backend = BackendRequest::automatic;
    std::string size = "1280x720";
    double scale = 0;
};
int view_command(const ViewArguments& arguments);

/// The width and height in a --size. Throws InputError.
std::array<int, 2> parse_size(const std::string& text);

struct ExportArguments {
    std::string folder;
    std::string heightmap;
    int size = 0;
    std::string mesh;
    std::string textures;
    std::string gltf;
    std::string vdb;
    std::vector<double> bounds;
};
int export_command(const ExportArguments& arguments);

struct ExamplesArguments {
    std::string name;
    bool keys = false;
};
int examples_command(const ExamplesArguments& arguments);

struct ScoreArguments {
    std::string simulated;
    VectorSource observed;
    std::vector<double> vent;
    std::string time;
    std::string time_field;
    bool json = false;
};
int score_command(const ScoreArguments& arguments);

struct VerifyArguments {
    std::string group;
    BackendRequest backend = BackendRequest::automatic;
    bool json = false;
};
int verify_command(const VerifyArguments& arguments);

struct BenchArguments {
    std::string group;
    std::string data;
    bool json = false;
};
int bench_command(const BenchArguments& arguments);

struct ValidateArguments {
    std::string data;
    std::string folder = "validation.out";
    int trials = 24;
    int seeds = 5;
    bool forecasts = false;
    BackendRequest backend = BackendRequest::automatic;
    bool json = false;
};
int validate_command(const ValidateArguments& arguments);

}  // namespace scoria::cli
