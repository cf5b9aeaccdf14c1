// Runs programs in Pulumi's own YAML engine, against a schema and with mocks in place of a provider.
// It reads {schema, programs} from its input, and prints each program's error and requests.
package main

import (
	"context"
	"encoding/json"
	"os"
	"sync"
	"time"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi-yaml/pkg/pulumiyaml"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/contract"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type program struct {
	Code string
	// Without it, the program is only parsed and type-checked.
	Runs   bool
	Config map[string]string
}

type result struct {
	Error    string           `json:"error,omitempty"`
	Requests []map[string]any `json:"requests"`
	lock     sync.Mutex
	asked    chan struct{}
}

func (r *result) note(inputs resource.PropertyMap) {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.Requests = append(r.Requests, inputs.Mappable())
	if len(r.Requests) == 1 {
		close(r.asked)
	}
}

func (r *result) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	r.note(args.Inputs)
	return "id", args.Inputs, nil
}

func (r *result) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	r.note(args.Args)
	return args.Args, nil
}

// Gives the one package, whatever is asked for.
type loader struct {
	schema.Loader
	pkg *schema.Package
}

func (l loader) LoadPackageReference(string, *semver.Version) (schema.PackageReference, error) {
	return l.pkg.Reference(), nil
}

func (l loader) LoadPackageReferenceV2(context.Context, *schema.PackageDescriptor) (schema.PackageReference, error) {
	return l.pkg.Reference(), nil
}

func run(p program, packages pulumiyaml.PackageLoader, mocks *result) error {
	template, faults, err := pulumiyaml.LoadYAMLBytes("Pulumi.yaml", []byte(p.Code))
	if err == nil && !faults.HasErrors() && !p.Runs {
		_, faults, err = pulumiyaml.PrepareTemplate(template, nil, packages)
	}
	if faults.HasErrors() {
		return faults
	}
	if err != nil || !p.Runs {
		return err
	}
	mocks.asked = make(chan struct{})
	return pulumi.RunErr(func(ctx *pulumi.Context) error {
		if err := pulumiyaml.RunTemplate(ctx, template, nil, packages); err != nil {
			return err
		}
		// Nothing waits for a call whose result the program does not use.
		select {
		case <-mocks.asked:
		case <-time.After(time.Minute):
		}
		return nil
	}, pulumi.WithMocks("example", "dev", mocks), func(info *pulumi.RunInfo) { info.Config = p.Config })
}

func main() {
	var input struct {
		Schema   schema.PackageSpec
		Programs []program
	}
	contract.AssertNoErrorf(json.NewDecoder(os.Stdin).Decode(&input), "reading the input")
	pkg, faults, err := schema.BindSpec(input.Schema, loader{}, schema.ValidationOptions{AllowDanglingReferences: true})
	contract.Assertf(pkg != nil && err == nil, "binding the schema: %v %v", err, faults)
	packages := pulumiyaml.NewPackageLoaderFromSchemaLoader(loader{pkg: pkg})
	results := make([]result, len(input.Programs))
	for at, p := range input.Programs {
		if err := run(p, packages, &results[at]); err != nil {
			results[at].Error = err.Error()
		}
	}
	contract.AssertNoErrorf(json.NewEncoder(os.Stdout).Encode(results), "writing the results")
}
