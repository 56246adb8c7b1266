#include "io/hdf5_file.hpp"

#include <hdf5.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.hpp"

namespace scoria {
namespace {

constexpr std::size_t chunk_values = 1U << 16U;
constexpr std::size_t memory_increment = 1U << 20U;

template <class Status>
Status checked(Status status, const std::string& what) {
    if (status < 0) throw Failure("HDF5 fails on {}", what);
    return status;
}

class Handle {
public:
    Handle(hid_t id, const std::string& what) : id_(checked(id, what)) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { H5Idec_ref(id_); }
    operator hid_t() const { return id_; }

private:
    hid_t id_;
};

template <class T>
hid_t native_type() {
    if constexpr (std::is_same_v<T, float>) return H5T_NATIVE_FLOAT;
    if constexpr (std::is_same_v<T, double>) return H5T_NATIVE_DOUBLE;
    return std::is_same_v<T, std::int32_t> ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
}

// The core driver keeps its file in `image` through these, so the bytes outlast the closing that completes
// them.
H5FD_file_image_callbacks_t keep_in(std::string& image) {
    H5FD_file_image_callbacks_t calls{};
    calls.image_realloc = [](void*, std::size_t size, H5FD_file_image_op_t, void* bytes) -> void* {
        try {
            static_cast<std::string*>(bytes)->resize(size);
        } catch (const std::bad_alloc&) {
            return nullptr;  // an exception must not pass through the library
        }
        return static_cast<std::string*>(bytes)->data();
    };
    calls.image_free = [](void*, H5FD_file_image_op_t, void*) { return 0; };
    calls.udata_copy = [](void* bytes) { return bytes; };
    calls.udata_free = [](void*) { return 0; };
    calls.udata = &image;
    return calls;
}

// Names are collected in the file's own order: asked to sort a damaged group, HDF5 1.10 frees wild pointers.
herr_t collect_name(hid_t /*location*/, const char* name, const auto* /*info*/, void* names) {
    static_cast<std::vector<std::string>*>(names)->emplace_back(name);
    return 0;
}

// The driver wants a name that no file on disk has; nothing can lie inside /dev/null.
std::string unique_name(const void* owner) {
    return fmt::format("/dev/null/{}", owner);
}

}  // namespace

std::mutex& hdf5_in_use() {
    static std::mutex mutex;
    return mutex;
}

void silence_hdf5() {
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

Hdf5File::Hdf5File() {
    silence_hdf5();
    const Handle access(H5Pcreate(H5P_FILE_ACCESS), "a new file");
    H5Pset_fapl_core(access, memory_increment, false);
    H5Pset_libver_bounds(access, H5F_LIBVER_V110,
                         H5F_LIBVER_V110);  // the oldest layout with checksummed indices
    H5FD_file_image_callbacks_t calls = keep_in(image_);
    H5Pset_file_image_callbacks(access, &calls);
    file_ = checked(H5Fcreate(unique_name(this).c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, access), "a new file");
}

Hdf5File::Hdf5File(std::string image) {
    silence_hdf5();
    const Handle access(H5Pcreate(H5P_FILE_ACCESS), "its header");
    H5Pset_fapl_core(access, memory_increment, false);
    checked(H5Pset_file_image(access, image.data(), image.size()), "its header");
    file_ = checked(H5Fopen(unique_name(this).c_str(), H5F_ACC_RDONLY, access), "its header");
}

Hdf5File::~Hdf5File() {
    if (file_ >= 0) H5Fclose(file_);
}

std::string Hdf5File::finish() {
    checked(H5Fflush(file_, H5F_SCOPE_GLOBAL), "closing");
    const ssize_t size = checked(H5Fget_file_image(file_, nullptr, 0), "closing");
    checked(H5Fclose(std::exchange(file_, -1)), "closing");
    image_.resize(std::min<std::size_t>(size, image_.size()));
    return std::move(image_);
}

template <class T>
void Hdf5File::write(const std::string& name, std::span<const T> values, std::vector<std::size_t> record) {
    const std::size_t width =
        std::accumulate(record.begin(), record.end(), std::size_t{1}, std::multiplies<>());
    std::vector<hsize_t> shape = {values.size() / width};
    shape.insert(shape.end(), record.begin(), record.end());
    const int rank = static_cast<int>(shape.size());
    const Handle space(H5Screate_simple(rank, shape.data(), nullptr), name);
    const Handle layout(H5Pcreate(H5P_DATASET_CREATE), name);
    H5Pset_obj_track_times(layout, false);
    if (values.size() <= 64) {
        H5Pset_layout(layout, H5D_COMPACT);  // in the header, under its checksum
    } else {
        shape[0] = std::min<hsize_t>(shape[0], chunk_values / width);
        H5Pset_chunk(layout, rank, shape.data());
        H5Pset_shuffle(layout);
        H5Pset_deflate(layout, 1);
        H5Pset_fletcher32(layout);
    }
    const Handle links(H5Pcreate(H5P_LINK_CREATE), name);
    H5Pset_create_intermediate_group(links, 1);
    const Handle dataset(H5Dcreate2(file_, name.c_str(), native_type<T>(), space, links, layout, H5P_DEFAULT),
                         name);
    if (!values.empty())
        checked(H5Dwrite(dataset, native_type<T>(), H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()), name);
}

template <class T>
std::vector<T> Hdf5File::read(const std::string& name) const {
    const Handle dataset(H5Dopen2(file_, name.c_str(), H5P_DEFAULT), name);
    const Handle space(H5Dget_space(dataset), name);
    std::vector<T> values(checked(H5Sget_simple_extent_npoints(space), name));
    if (!values.empty())
        checked(H5Dread(dataset, native_type<T>(), H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()), name);
    return values;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file behind the handle
void Hdf5File::write_text(const std::string& object, const std::string& key, const std::string& text) {
    if (H5Lexists(file_, object.c_str(), H5P_DEFAULT) <= 0) {
        const Handle group(H5Gcreate2(file_, object.c_str(), H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT), object);
    }
    const Handle type(H5Tcopy(H5T_C_S1), key);
    H5Tset_size(type, text.size() + 1);
    H5Tset_cset(type, H5T_CSET_UTF8);
    const Handle space(H5Screate(H5S_SCALAR), key);
    const Handle attribute(H5Acreate_by_name(file_, object.c_str(), key.c_str(), type, space, H5P_DEFAULT,
                                             H5P_DEFAULT, H5P_DEFAULT),
                           key);
    checked(H5Awrite(attribute, type, text.c_str()), key);
}

std::string Hdf5File::read_text(const std::string& object, const std::string& key) const {
    const Handle attribute(H5Aopen_by_name(file_, object.c_str(), key.c_str(), H5P_DEFAULT, H5P_DEFAULT),
                           key);
    const Handle type(H5Aget_type(attribute), key);
    if (H5Tget_class(type) != H5T_STRING) throw Failure("{} is not text", key);
    std::string text(H5Aget_storage_size(attribute), '\0');
    if (H5Tis_variable_str(type) > 0) {  // as h5py writes it
        char* held = nullptr;
        checked(H5Aread(attribute, type, &held), key);
        text = held != nullptr ? held : "";
        H5free_memory(held);
    } else {
        checked(H5Aread(attribute, type, text.data()), key);
    }
    return text.substr(0, text.find('\0'));
}

std::vector<std::string> Hdf5File::members(const std::string& group) const {
    std::vector<std::string> names;
    checked(H5Literate_by_name(file_, group.c_str(), H5_INDEX_NAME, H5_ITER_NATIVE, nullptr,
                               collect_name<H5L_info_t>, &names, H5P_DEFAULT),
            group);
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> Hdf5File::attributes(const std::string& object) const {
    std::vector<std::string> names;
    checked(H5Aiterate_by_name(file_, object.c_str(), H5_INDEX_NAME, H5_ITER_NATIVE, nullptr,
                               collect_name<H5A_info_t>, &names, H5P_DEFAULT),
            object);
    std::ranges::sort(names);
    return names;
}

template void Hdf5File::write(const std::string&, std::span<const float>, std::vector<std::size_t>);
template void Hdf5File::write(const std::string&, std::span<const double>, std::vector<std::size_t>);
template void Hdf5File::write(const std::string&, std::span<const std::int32_t>, std::vector<std::size_t>);
template std::vector<float> Hdf5File::read(const std::string&) const;
template std::vector<double> Hdf5File::read(const std::string&) const;
template std::vector<std::int32_t> Hdf5File::read(const std::string&) const;

}  // namespace scoria
