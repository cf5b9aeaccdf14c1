# A made-up provider that uses every feature of the schema format. Compare it with
# sample-2.0.0.yaml to see every kind of change.
name: sample
displayName: Sample
version: 1.0.0
description: A made-up provider for greenhouses, which shows every feature of Fieldguide and needs no network.
license: Apache-2.0

config:
  variables:
    estate:
      type: string
      description: The estate that new resources belong to.
      defaultInfo: { environment: [SAMPLE_ESTATE] }
    apiKey:
      type: string
      secret: true
      description: The key that signs requests.
      defaultInfo: { environment: [SAMPLE_API_KEY, SAMPLE_TOKEN] }
    retry:
      $ref: "#/types/sample:index:Retry"
      description: How failed requests are tried again.
  defaults: [estate]

provider:
  description: Manages resources on an estate other than the one in the stack's configuration.
  inputProperties:
    estate:
      type: string
      description: The estate that new resources belong to.
      defaultInfo: { environment: [SAMPLE_ESTATE] }
    apiKey: { type: string, secret: true, description: The key that signs requests. }
    retry:
      $ref: "#/types/sample:index:Retry"
      description: How failed requests are tried again.
  properties:
    estate: { type: string, description: The estate that new resources belong to. }

resources:
  sample:garden:Greenhouse:
    description: |
      A glass house with its own climate. Add a <span pulumi-lang-nodejs="`sample.garden.Plot`" pulumi-lang-python="`garden.Plot`">`Plot`</span> for each crop.

      > **Note:** A change of <span pulumi-lang-nodejs="`siteName`" pulumi-lang-python="`site_name`">`siteName`</span> builds a new greenhouse, and its plants do not move with it.

      ## Example Usage

      ### A cold frame

      <!--Start PulumiCodeChooser -->
      ```typescript
      import * as sample from "@pulumi/sample";

      const frame = new sample.garden.Greenhouse("frame", {
          siteName: "south-wall",
          floorArea: "4",
      });
      ```
      ```python
      import pulumi_sample as sample

      frame = sample.garden.Greenhouse("frame",
          site_name="south-wall",
          floor_area="4")
      ```
      <!--End PulumiCodeChooser -->

      ### Heated through the night

      The boiler starts once the air falls below the target.

      <!--Start PulumiCodeChooser -->
      ```typescript
      import * as sample from "@pulumi/sample";

      const orchids = new sample.garden.Greenhouse("orchids", {
          siteName: "walled-garden",
          floorArea: "60",
          climate: { heating: { enabled: true, thermostat: { night: { targetCelsius: 16 } } } },
      });
      ```
      ```python
      import pulumi_sample as sample

      orchids = sample.garden.Greenhouse("orchids",
          site_name="walled-garden",
          floor_area="60",
          climate={"heating": {"enabled": True, "thermostat": {"night": {"target_celsius": 16}}}})
      ```
      <!--End PulumiCodeChooser -->

      ## Import

      A greenhouse is imported by its site and name:

      ```sh
      $ pulumi import sample:garden:Greenhouse orchids {{site}}/{{name}}
      ```
    inputProperties: &greenhouseInputs
      siteName:
        type: string
        willReplaceOnChanges: true
        description: Immutable. Where it stands, as in `<estate>/<site-name>` or just the site's name.
      floorArea: { type: string, description: The floor area in square metres. }
      glazing:
        $ref: "#/types/sample:garden:Glazing"
        default: glass
        description: What the roof and walls are made of.
      orientation: { type: string, description: The compass direction of the ridge. }
      climate:
        $ref: "#/types/sample:garden:Climate"
        description: |
          Heat, air and light.
          Structure is documented below.
      doorCode: { type: string, description: The code that opens the door. }
      labels:
        type: object
        additionalProperties: { type: string }
        description: Labels of your own. Their keys are kept as you write them.
      deletionPolicy:
        type: string
        description: |
          What happens to the plants when the greenhouse is deleted.
          Default value is `COMPOST`.
          Possible values are: `COMPOST`, `DONATE`, `PREVENT`.
      whitewash:
        type: boolean
        description: Whether the glass is painted white for the summer.
        deprecationMessage: Use `climate.shading`, which follows the sun.
    requiredInputs: [siteName, floorArea]
    properties:
      <<: *greenhouseInputs
      builtAt: { type: string, description: The time at which it was finished. }
      paneCount: { type: integer, description: How many panes it has. }
      selfLink: { type: string, description: Its address in the API. }
      status:
        $ref: "#/types/sample:garden:Status"
        description: The latest readings.
    required: [siteName, floorArea, builtAt, paneCount, selfLink, status]

  sample:garden:Plot:
    description: A stretch of soil in a greenhouse, with one crop.
    inputProperties: &plotInputs
      greenhouse:
        $ref: "#/resources/sample:garden:Greenhouse"
        description: The greenhouse that it lies in.
      crop: { type: string, replaceOnChanges: true, description: What grows here. }
      soil: { type: string, description: The kind of soil. }
      rows: { type: integer, default: 2, description: How many rows are sown. }
      companions:
        type: object
        additionalProperties: { type: array, items: { type: string } }
        description: The plants that are sown beside the crop, by season.
    requiredInputs: [greenhouse, crop]
    properties: *plotInputs
    required: [greenhouse, crop]

  sample:garden:Scarecrow:
    description: Keeps the birds off, for about a week.
    deprecationMessage: The birds have worked it out. It will be removed in 2.0.0.
    inputProperties: &scarecrowInputs
      hat: { type: boolean, default: true, description: Whether it wears a hat. }
    properties: *scarecrowInputs

  sample:garden:Nursery:
    isComponent: true
    description: A component that builds a greenhouse, its plots and their watering in one go.
    inputProperties:
      crops:
        type: array
        plain: true
        items: { type: string, plain: true }
        description: One plot is made for each. It must be known at preview, so it takes no Output.
      plan:
        $ref: pulumi.json#/Asset
        description: A drawing of the site.
      seedCatalogue:
        $ref: pulumi.json#/Archive
        description: A folder with one data sheet for each seed.
      nameSuffix:
        $ref: /random/v4.21.1/schema.json#/resources/random:index%2FrandomPet:RandomPet
        description: Gives the parts unique names.
      notes:
        $ref: pulumi.json#/Any
        description: Anything that the gardeners should know.
    requiredInputs: [crops]
    properties:
      greenhouse:
        $ref: "#/resources/sample:garden:Greenhouse"
        description: The greenhouse that was built.
    required: [greenhouse]
    methods:
      forecastHarvest: sample:garden:Nursery/forecastHarvest

  sample:waterWorks:Schedule:
    description: Waters a greenhouse whenever a condition holds.
    inputProperties: &scheduleInputs
      apiVersion: { type: string, const: water/v1, description: The version of this format. }
      source:
        description: Where the water comes from.
        oneOf:
          - $ref: "#/types/sample:waterWorks:MainsSource"
          - $ref: "#/types/sample:waterWorks:RainSource"
        discriminator:
          propertyName: kind
          mapping:
            mains: "#/types/sample:waterWorks:MainsSource"
            rain: "#/types/sample:waterWorks:RainSource"
      when:
        $ref: "#/types/sample:waterWorks:Condition"
        description: The condition, which may be made of others.
      nozzle:
        description: One of the usual nozzles, or the part number of another.
        oneOf: [{ type: string }, { $ref: "#/types/sample:waterWorks:Nozzle" }]
      litres: { type: number, description: How much water one run uses. }
      timeZone: { type: string, description: The time zone that conditions are read in. }
    requiredInputs: [source, when, timeZone]
    properties:
      <<: *scheduleInputs
      nextRun: { type: string, description: When the water will next run. }
    required: [source, when, nextRun]

  sample:access:Gardener:
    description: Lets one person into a greenhouse.
    inputProperties: &gardenerInputs
      greenhouse: { type: string, description: The name of the greenhouse. }
      email: { type: string, description: Who is let in. }
      role:
        type: string
        description: |
          What they may do.
          Possible values:
          VISITOR
          WATERER
          PRUNER
          OWNER
    requiredInputs: [greenhouse, email]
    properties:
      <<: *gardenerInputs
      keyCard: { type: string, secret: true, description: The number of their key card. }
    required: [greenhouse, email, keyCard]

functions:
  sample:garden:getGreenhouse:
    description: |
      Looks up a greenhouse that was built elsewhere.

      {{% examples %}}
      ## Example Usage
      {{% example %}}
      ```typescript
      import * as sample from "@pulumi/sample";

      const orchids = sample.garden.getGreenhouseOutput({ name: "orchids" });
      ```
      ```python
      import pulumi_sample as sample

      orchids = sample.garden.get_greenhouse_output(name="orchids")
      ```
      {{% /example %}}
      {{% /examples %}}
    inputs:
      properties:
        name: { type: string, description: The greenhouse's name. }
        siteName: { type: string, description: Needed only where two sites use that name. }
      required: [name]
    outputs:
      properties:
        selfLink: { type: string, description: Its address in the API. }
        status: { $ref: "#/types/sample:garden:Status", description: The latest readings. }
      required: [selfLink, status]

  sample:garden:getMoonPhase:
    description: The phase of the moon, for those who sow by it.
    outputs:
      properties:
        phase: { type: string, description: The phase tonight. }
      required: [phase]

  sample:index:toFahrenheit:
    description: Converts a temperature. TypeScript passes its arguments by position.
    inputs:
      properties:
        celsius: { type: number, description: The temperature. }
        decimals: { type: integer, default: 0, description: How many decimals to keep. }
      required: [celsius]
    multiArgumentInputs: [celsius, decimals]
    outputs: { type: number }

  sample:garden:Nursery/forecastHarvest:
    description: Estimates the harvest of one crop.
    inputs:
      properties:
        __self__: { $ref: "#/resources/sample:garden:Nursery" }
        crop: { type: string, description: One of the nursery's crops. }
      required: [__self__, crop]
    outputs:
      properties:
        kilograms: { type: number, description: The expected weight. }
      required: [kilograms]

types:
  sample:index:Retry:
    type: object
    properties:
      attempts: { type: integer, default: 3, description: How often a request is tried. }
      pauseSeconds: { type: number, default: 0.5, description: The pause between two tries. }

  sample:garden:Glazing:
    type: string
    description: What a greenhouse is covered with.
    enum:
      - { name: Glass, value: glass, description: Lets in the most light. }
      - { name: TwinWall, value: twin-wall, description: Keeps in the most heat. }
      - { name: Film, value: film, deprecationMessage: It tears in the first storm. }

  sample:garden:Climate:
    type: object
    description: The climate inside a greenhouse.
    properties:
      heating: { $ref: "#/types/sample:garden:Heating", description: The boiler and its controls. }
      vent: { $ref: "#/types/sample:garden:Vent", description: A window that opens by itself. }
      shading: { $ref: "#/types/sample:garden:Shading", description: Blinds under the roof. }
      zoneId:
        type: string
        description: |
          (Output)
          The hardiness zone that these settings amount to.

  sample:garden:Heating:
    type: object
    properties:
      enabled: { type: boolean, description: Whether the boiler may run. }
      fuel: { type: string, description: What the boiler burns. }
      thermostat:
        $ref: "#/types/sample:garden:Thermostat"
        description: The temperatures to keep.
    required: [enabled]

  sample:garden:Thermostat:
    type: object
    properties:
      day: { $ref: "#/types/sample:garden:SetPoint", description: From sunrise to sunset. }
      night: { $ref: "#/types/sample:garden:SetPoint", description: From sunset to sunrise. }

  sample:garden:SetPoint:
    type: object
    properties:
      targetCelsius: { type: number, description: The temperature to aim for. }
      alarm: { $ref: "#/types/sample:garden:Alarm", description: Who hears when it is missed. }
    required: [targetCelsius]

  sample:garden:Alarm:
    type: object
    properties:
      enabled: { type: boolean, default: false, description: Whether the alarm is on. }
      webhookURL: { type: string, secret: true, description: The address that is called. }
      lastRaisedAt: { type: string, description: Output only. When it last went off. }

  sample:garden:Vent:
    type: object
    properties:
      opensAtCelsius: { type: number, description: The temperature at which it opens. }
      side: { type: string, description: 'The wall that it is in. Valid values: "north", "south".' }
    required: [opensAtCelsius]

  sample:garden:Shading:
    type: object
    properties:
      enabled: { type: boolean, description: Whether the blinds move. }
      from:
        type: string
        description: |
          (Optional, Beta)
          The time of day at which they close. Python spells this keyword `from_`.
      calibrationCode: { type: string, description: Input only. The code on the motor's label. }

  sample:garden:Status:
    type: object
    properties:
      celsius: { type: number, description: The temperature of the air. }
      humidity: { type: number, description: The relative humidity from 0 to 1. }
    required: [celsius, humidity]

  sample:waterWorks:Nozzle:
    type: string
    enum: [{ value: drip }, { value: mist }, { value: rose }]

  sample:waterWorks:MainsSource:
    type: object
    description: Water from the tap.
    properties:
      kind: { type: string, const: mains, description: Tells the sources apart. }
      meterNumber: { type: string, description: The meter that is billed. }
    required: [kind, meterNumber]

  sample:waterWorks:RainSource:
    type: object
    description: Water from the roof.
    properties:
      kind: { type: string, const: rain, description: Tells the sources apart. }
      tankLitres: { type: integer, description: How much the tank holds. }
      filtered: { type: boolean, description: Whether leaves are kept out. Defaults to true. }
    required: [kind, tankLitres]

  sample:waterWorks:Condition:
    type: object
    description: A test of one sensor, or a combination of other conditions.
    properties:
      sensor: { type: string, description: The sensor to read. }
      below: { type: number, description: The condition holds under this reading. }
      allOf:
        type: array
        items: { $ref: "#/types/sample:waterWorks:Condition" }
        description: Conditions that must all hold.
      not:
        $ref: "#/types/sample:waterWorks:Condition"
        description: A condition that must not hold.
