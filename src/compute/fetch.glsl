// Reads a buffer that is bound to be fetched, by the number of a four-byte word.

uint word_in(usamplerBuffer words, int index) {
    return texelFetch(words, index >> 2)[index & 3];
}

float float_in(usamplerBuffer words, int index) {
    return uintBitsToFloat(word_in(words, index));
}

vec4 vec4_in(usamplerBuffer words, int texel) {
    return uintBitsToFloat(texelFetch(words, texel));
}
