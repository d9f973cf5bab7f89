in vec3 vertexPosition;
in vec4 placeX;
in vec4 placeY;
in vec4 placeZ;

void main() {
    gl_Position = shadowMatrix * vec4(vec4(vertexPosition, 1.0) * mat3x4(placeX, placeY, placeZ), 1.0);
}
