module engine

go 1.24

require github.com/pulumi/pulumi-yaml v1.25.0
