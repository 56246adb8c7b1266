#include "export/gltf_file.hpp"

#include <tiny_gltf.h>

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <sstream>

#include "core/resources.hpp"

namespace scoria {
namespace {

constexpr const char* strength_extension = "KHR_materials_emissive_strength";

glm::vec3 with_y_up(glm::vec3 vector) {
    return {vector.x, vector.z, -vector.y};
}

template <class Item>
int append(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

int add_view(tinygltf::Model& model, std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& data = model.buffers.at(0).data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize(data.size() + (bytes.size() + 3) / 4 * 4);
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(data)).subspan(view.byteOffset).begin());
    return append(model.bufferViews, std::move(view));
}

template <class Value>
int add_accessor(tinygltf::Model& model, const std::vector<Value>& values, int type) {
    const bool is_index = type == TINYGLTF_TYPE_SCALAR;
    tinygltf::Accessor accessor;
    accessor.bufferView =
        add_view(model, std::as_bytes(std::span(values)),
                 is_index ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = is_index ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = type;
    accessor.count = values.size();
    return append(model.accessors, std::move(accessor));
}

int add_texture(tinygltf::Model& model, std::string name, std::string_view png) {
    tinygltf::Image image;
    image.name = std::move(name);
    image.mimeType = "image/png";
    image.bufferView = add_view(model, std::as_bytes(std::span(png)), 0);
    tinygltf::Texture texture;
    texture.sampler = 0;
    texture.source = append(model.images, std::move(image));
    return append(model.textures, std::move(texture));
}

int add_material(tinygltf::Model& model, const ScenePart& part) {
    tinygltf::Material material;
    material.name = part.name;
    tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
    pbr.metallicFactor = 0;
    if (!part.material) {
        pbr.baseColorFactor = {0.004, 0.02, 0.04, 1};
        pbr.roughnessFactor = 0.15;
        return append(model.materials, std::move(material));
    }
    const BakedMaterial& baked = *part.material;
    pbr.baseColorTexture.index = add_texture(model, part.name + "_colour", baked.colour);
    pbr.metallicRoughnessTexture.index = material.occlusionTexture.index =
        add_texture(model, part.name + "_occlusion_roughness", baked.occlusion_and_roughness);
    material.normalTexture.index = add_texture(model, part.name + "_normals", baked.normals);
    if (!baked.emission.empty()) {
        material.emissiveTexture.index = add_texture(model, part.name + "_emission", baked.emission);
        material.emissiveFactor = {1, 1, 1};
        material.extensions[strength_extension] = tinygltf::Value(
            tinygltf::Value::Object{{"emissiveStrength", tinygltf::Value(baked.emission_strength)}});
        model.extensionsUsed = {strength_extension};
    }
    return append(model.materials, std::move(material));
}

tinygltf::Primitive primitive_of(tinygltf::Model& model, const ScenePart& part) {
    std::vector<glm::vec3> places;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    glm::vec3 least(std::numeric_limits<float>::max());
    glm::vec3 most(std::numeric_limits<float>::lowest());
    for (std::size_t i = 0; i < part.mesh.places.size(); ++i) {
        places.push_back(with_y_up(part.mesh.places[i]));
        normals.push_back(with_y_up(part.mesh.normals[i]));
        tangents.emplace_back(with_y_up(eastward_on(part.mesh.normals[i])), 1);
        least = glm::min(least, places.back());
        most = glm::max(most, places.back());
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = add_accessor(model, places, TINYGLTF_TYPE_VEC3);
    model.accessors.back().minValues = {least.x, least.y, least.z};
    model.accessors.back().maxValues = {most.x, most.y, most.z};
    primitive.attributes["NORMAL"] = add_accessor(model, normals, TINYGLTF_TYPE_VEC3);
    if (part.material) {
        primitive.attributes["TANGENT"] = add_accessor(model, tangents, TINYGLTF_TYPE_VEC4);
        primitive.attributes["TEXCOORD_0"] = add_accessor(model, part.mesh.spots, TINYGLTF_TYPE_VEC2);
    }
    primitive.indices = add_accessor(model, part.mesh.corners, TINYGLTF_TYPE_SCALAR);
    primitive.material = add_material(model, part);
    return primitive;
}

}  // namespace

std::string glb_of(std::span<const ScenePart> parts, const SceneOrigin& origin, double time) {
    using tinygltf::Value;
    tinygltf::Model model;
    model.asset.generator = fmt::format("Scoria {}", version());
    model.buffers.emplace_back();
    tinygltf::Sampler& sampler = model.samplers.emplace_back();
    sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    tinygltf::Scene scene;
    scene.extras = Value(Value::Object{{"origin_east", Value(origin.place.x)},
                                       {"origin_north", Value(origin.place.y)},
                                       {"crs", Value(origin.crs)},
                                       {"time_s", Value(time)},
                                       {"emission_unit_cd_m2", Value(emission_unit)}});
    for (const ScenePart& part : parts) {
        tinygltf::Mesh mesh;
        mesh.name = part.name;
        mesh.primitives = {primitive_of(model, part)};
        tinygltf::Node node;
        node.name = part.name;
        node.mesh = append(model.meshes, std::move(mesh));
        scene.nodes.push_back(append(model.nodes, std::move(node)));
    }
    model.defaultScene = append(model.scenes, std::move(scene));

    std::ostringstream bytes;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);  // they are encoded already
    if (!writer.WriteGltfSceneToStream(&model, bytes, false, true) || !bytes)
        throw Failure("cannot encode the glTF");
    return std::move(bytes).str();
}

}  // namespace scoria
