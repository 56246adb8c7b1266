# Writes OUTPUT, which defines all_resources(). ENTRIES is a list of name=path, separated by |.
string(REPLACE "|" ";" entries "${ENTRIES}")
set(table "")
foreach(entry IN LISTS entries)
    string(REGEX MATCH "^([^=]+)=(.+)$" matched "${entry}")
    set(name "${CMAKE_MATCH_1}")
    set(path "${CMAKE_MATCH_2}")
    file(READ "${path}" bytes HEX)
    file(SIZE "${path}" size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND table "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/resources.hpp\"
std::span<const scoria::Resource> scoria::all_resources() {
  static constexpr Resource table[] = {\n${table}  };
  return table;
}\n")
